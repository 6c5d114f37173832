// fast_normalize() multiplies a vector by its length.
//
// Report: https://github.com/ROCm/ROCm-Device-Libs/commit/1551dcd8b79a
// Driver: AMD ROCm 1.5, going by the tagged source of its device libraries
// Seen: unknown
//
// The function called half_sqrt where it needed half_rsqrt. (3, 4) has length 5 and (-12, 5) has
// length 13. For two components the specification allows 8194 ulp (OpenCL C, "Relative Error as
// ULPs").
//
// REQUIRES: full-profile
// RUN: %clrun %s --global 2 --in x:float2=3,4,-12,5 --out unit:float2[2] \
// RUN:   --expect unit=0.6,0.8,-0.923076923,0.384615385 --ulp 8194

kernel void unit_vector(global const float2 *x, global float2 *unit) {
  size_t i = get_global_id(0);
  unit[i] = fast_normalize(x[i]);
}
