// Squaring an int gives the wrong value.
//
// Report: found by this project
// Driver: Oclgrind 21.10
// Seen: o[0] = 50
//
// RUN: %clrun %s --in x:int=7 --out o:int[1] | FileCheck %s
// CHECK: o[0] = 49
kernel void k(global const int *x, global int *o) { o[0] = x[0] * x[0]; }
