// Half arithmetic is wrong.
//
// Report: found by this project
// Driver: Oclgrind 21.10
// Seen: unknown
//
// REQUIRES: fp16
// RUN: %clrun %s --inout x:half=2 --expect x=4
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void k(global half *x) { x[0] *= x[0]; }
