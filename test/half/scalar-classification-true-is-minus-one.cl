// isfinite(), isnormal(), isinf() and isnan() of a scalar half return -1 for true.
//
// Report: https://github.com/pocl/pocl/pull/2227
// Report: https://github.com/pocl/pocl/issues/1562
// Driver: PoCL built with cl_khr_fp16, until July 2026
// Seen: out[0..3] = -1
// Unproven: of the CPU drivers only Intel's runtime computes in half
//
// The scalar overloads shared the code of the vector ones. True is 1 for a scalar, and -1 only in
// the components of a vector (OpenCL C, Relational Functions), which the second run checks. That
// run is also the call of the second report: in 2024 the library had no isinf() of half at all.
//
// REQUIRES: fp16, full-profile
// RUN: %clrun %s --kernel classify --in x:half=1,inf,nan --out out:int[4] --collapse \
// RUN:   | FileCheck %s
// CHECK: out[0..3] = 1
// RUN: %clrun %s --kernel find_infinities --in x:half8=1,inf,0,-inf,nan,2,3,4 --out out:short8[1] \
// RUN:   | FileCheck %s --check-prefix=VECTOR
// VECTOR: out[0] = (0, -1, 0, -1, 0, 0, 0, 0)

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void classify(global const half *x, global int *out) {
  out[0] = isfinite(x[0]);
  out[1] = isnormal(x[0]);
  out[2] = isinf(x[1]);
  out[3] = isnan(x[2]);
}

kernel void find_infinities(global const half8 *x, global short8 *out) { out[0] = isinf(x[0]); }
