// A work-item's printf is lost.
//
// Report: found by this project
// Driver: Oclgrind 21.10
// Seen: no output
//
// RUN: %clrun %s --global 2 2>&1 | sort | FileCheck %s
// RUN: %clrun %s --global 2 | grep -q "item 1"
// CHECK: item 0
// CHECK: item 1
kernel void k() { printf("item %d\n", (int)get_global_id(0)); }
