// normalize() of a vector of subnormals keeps only two digits.
//
// Report: found by this project
// Driver: NVIDIA 580.178
// Seen: y[0] = (0.78, 0.52, 0.34, 0.11)
//
// The lanes are 78, 52, 34 and 11 times the smallest float. The length, 100.3 of those, is rounded
// to 100 before the division. The limit for four lanes is 6 ulp (OpenCL C, Relative Error as ULPs)
// from the exact result, and so 6.5 from the rounded one.
//
// REQUIRES: denormals, full-profile
// RUN: %clrun %s --out y:float4[1] --in x:float4=bits:0x4e,bits:0x34,bits:0x22,bits:0xb \
// RUN:   --expect y=0.77747726,0.5183182,0.33890036,0.109644234 --ulp 6.5

kernel void normalize_tiny(global float4 *y, global const float4 *x) { *y = normalize(*x); }
