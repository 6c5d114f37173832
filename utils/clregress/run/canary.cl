// The least that a working device can do.
// RUN: %clrun %s --inout x:int=6 | FileCheck %s
// CHECK: x[0] = 7
kernel void clregress_canary(global int *x) { x[0] += 1; }
