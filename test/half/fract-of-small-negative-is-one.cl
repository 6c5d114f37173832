// fract() of a small negative half is 1.
//
// Report: https://github.com/intel/intel-graphics-compiler/commit/b61f15a36ccc
// Driver: Intel GPU (IGC), until February 2025
// Seen: unknown
// Unproven: of the CPU drivers only Intel's runtime computes in half
//
// The half version capped its result with the constant for float, which rounds to 1 as a half. The
// wrong value and the input, the smallest normal half negated, are inferred from that fix. The
// result is fmin(x - floor(x), 0x1.ffcp-1h), so it stays below 1 (OpenCL C, "Math Functions").
//
// REQUIRES: fp16
// RUN: %clrun %s --global 2 --in x:half=-0x1p-14,-0.25 --out fraction:float[2] \
// RUN:   --out whole:float[2] | FileCheck %s
// CHECK: fraction[0] = 0.9995117
// CHECK: fraction[1] = 0.75
// CHECK: whole[0] = -1
// CHECK: whole[1] = -1

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void split_half(global const half *x, global float *fraction, global float *whole) {
  size_t i = get_global_id(0);
  half below;
  fraction[i] = fract(x[i], &below);
  whole[i] = below;
}
