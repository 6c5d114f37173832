// add_sat(), sub_sat() and mad_sat() of char are clamped wrongly.
//
// Report: https://github.com/google/clspv/commit/73ef1be4a14b
// Driver: clspv on NVIDIA's Vulkan driver, 2022
// Seen: unknown
//
// clspv widens signed operands to twice their size and clamps the result, and the driver's signed
// clamp misbehaves below 32 bits. So these three builtins on char are exactly what the workaround
// changes. The commit gives no inputs or wrong values; these are inferred, and overflow each way
// and also stay in range. Results saturate at -128 and 127 (OpenCL C, "Integer Functions").
//
// REQUIRES: opencl-c-1.1
// RUN: %clrun %s --global 4 --in x:char=100,-100,-100,-5 --in y:char=100,-100,100,3 \
// RUN:   --out out:char3[4] | FileCheck %s
// CHECK: out[0] = (127, 0, 127)
// CHECK: out[1] = (-128, 0, 127)
// CHECK: out[2] = (0, -128, -128)
// CHECK: out[3] = (-2, -8, -20)

kernel void saturate(global const char *x, global const char *y, global char3 *out) {
  size_t i = get_global_id(0);
  out[i] = (char3)(add_sat(x[i], y[i]), sub_sat(x[i], y[i]), mad_sat(x[i], y[i], x[i]));
}
