// mad_sat() of a negative product saturates.
//
// Report: found by this project
// Driver: Oclgrind 21.10
// Seen: o[0] = -9223372036854775808
//
// RUN: %clrun %s --out o:long[1] --scalar a:long=3 | FileCheck %s
// CHECK: o[0] = -13
kernel void k(global long *o, long a) { o[0] = mad_sat(a, -5L, 2L); }
