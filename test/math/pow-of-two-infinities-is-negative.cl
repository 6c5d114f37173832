// pow(-INFINITY, +INFINITY) is -inf.
//
// Report: https://github.com/pocl/pocl/issues/2103
// Report: https://github.com/pocl/pocl/commit/f0e7d2050
// Driver: PoCL before January 2026, where pow comes from its libclc sources
// Seen: out[0] = -inf
//
// The sign of the base reached the result. pow(x, +inf) is +inf for every |x| > 1, and pow(x, -inf)
// is +0 (C99 F.9.4.4, which OpenCL C adopts in "Edge Case Behavior"). These results are exact.
//
// REQUIRES: full-profile
// RUN: %clrun %s --global 4 --in x:float=-inf,inf,-2,-inf --in y:float=inf,inf,inf,-inf \
// RUN:   --out out:float[4] | FileCheck %s
// CHECK: out[0] = inf
// CHECK: out[1] = inf
// CHECK: out[2] = inf
// CHECK: out[3] = 0

kernel void power(global const float *x, global const float *y, global float *out) {
  size_t i = get_global_id(0);
  out[i] = pow(x[i], y[i]);
}
