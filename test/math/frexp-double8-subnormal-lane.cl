// frexp() of a double8 gives a wrong exponent in a subnormal lane.
//
// Report: https://github.com/pocl/pocl/commit/95c0f07a3a172c0ce1e41d9823b55da44dfc11b2
// Driver: PoCL 3.1, 5.0, 6.0
// Seen: exponent[0] = (1, -996, 4, -1, 7, 3, 10, -6)
// Unproven: Oclgrind's check for uninitialised values stops with a fatal error on this builtin
//
// Lane 1 is subnormal, and double subnormals are mandatory. frexp is exact: x = m * 2^e with 0.5 <=
// |m| < 1 (OpenCL C, "Math Functions"), so 2^-1060 has the exponent -1059 and -7 has 3. PoCL fails
// only when it compiles for AVX-512. The commit gives no operands; the value seen was measured by
// this project.
//
// REQUIRES: cl_khr_fp64
// RUN: %clrun %s --out exponent:int8[1] --out mantissa:double8[1] \
// RUN:   --in x:double8=1,0x1p-1060,10,0.25,100,-7,1000,0.01 | FileCheck %s
// CHECK: exponent[0] = (1, -1059, 4, -1, 7, 3, 10, -6)
// CHECK: mantissa[0] = (0.5, 0.5, 0.625, 0.5, 0.78125, -0.875, 0.9765625, 0.64)

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void split_doubles(global int8 *exponent, global double8 *mantissa,
                          global const double8 *x) {
  int8 powers;
  *mantissa = frexp(*x, &powers);
  *exponent = powers;
}
