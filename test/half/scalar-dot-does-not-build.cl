// dot() of two scalar halves does not build.
//
// Report: found by this project
// Driver: Intel CPU runtime 2024.2, 2025.2, 2026.2
// Seen: build failure: Symbols not found
// Unproven: of the zoo, only Intel and Clover have cl_khr_fp16
//
// The overload refers to a helper that the driver's library lacks. With cl_khr_fp16, dot takes
// half, half2, half3 and half4 (OpenCL C, "Geometric Functions"), and 3 * 4 is 12. It may be off by
// 4 * 4 * HALF_EPSILON, which is 2 ulp (OpenCL C, "Relative Error as ULPs").
//
// REQUIRES: fp16, full-profile
// RUN: %clrun %s --out out:half[1] --scalar a:float=3 --scalar b:float=4 --expect out=12 --ulp 2

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void scalar_dot(global half *out, float a, float b) { out[0] = dot((half)a, (half)b); }
