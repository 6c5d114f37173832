// The compiler cannot select instructions for the dot product of a normalized zero literal.
//
// Report: https://github.com/intel/llvm/issues/788
// Driver: Intel CPU runtime, November 2019
// Seen: unknown
//
// The report shows an internal error of this OpenCL driver for this nest of three builtins on
// float3 constants. It used SYCL, so the OpenCL C is inferred. normalize returns an all-zero vector
// unchanged (OpenCL C, Edge Case Behavior), so the product is 0. Adding 1 makes the sign of that
// zero irrelevant.
//
// REQUIRES: full-profile
// RUN: %clrun %s --out out:float[1] | FileCheck %s
// CHECK: out[0] = 1

kernel void lighting(global float *out) {
  out[0] = 1 + fmax(dot(normalize((float3)0), (float3)0), 0.0f);
}
