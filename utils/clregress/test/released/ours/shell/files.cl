// A binary gives another value than its source.
//
// Report: found by this project
// Driver: Oclgrind 21.10
// Seen: unknown
//
// RUN: mkdir -p %t.d && cd %t.d && export CLRUN_TIMEOUT=100
// RUN: %clrun %s --save-binary k.bin --out o:int[1] > source.txt
// RUN: env UNUSED=1 %clrun %s --binary k.bin --out o:int[1] > binary.txt
// RUN: diff source.txt binary.txt
// RUN: FileCheck %s < binary.txt
// CHECK: o[0] = 3
kernel void k(global int *o) { o[0] = 3; }
