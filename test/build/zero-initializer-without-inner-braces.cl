// {0} is refused as the initializer of an aggregate that starts with an array.
//
// Report: https://github.com/clMathLibraries/clBLAS/issues/153
// Report: https://github.com/johguse/profanity/issues/1
// Driver: NVIDIA, GeForce 940M and GTX 1070
// Driver: Beignet (Intel GPU) or AMD, 2015; the first report tried both and shows one log
// Seen: build failure: array initializer must be an initializer list
//
// Inner braces may be left out, and members without an initializer are zero (C99 6.7.8). One report
// has a private two-dimensional array, the other a constant struct, whose layout is inferred.
//
// RUN: %clrun %s --options=-DPRIVATE_ARRAY --out out:float[8] --collapse | FileCheck %s
// RUN: %clrun %s --out out:uint[8] --collapse | FileCheck %s
// CHECK: out[0..7] = 0

#ifdef PRIVATE_ARRAY
kernel void copy_private_array(global float *out) {
  float tile[2][4] = {0};
  for (int i = 0; i < 8; i++)
    out[i] = tile[i / 4][i % 4];
}
#else
typedef struct {
  uint words[8];
} Number;

constant Number zero = {0};

kernel void copy_constant_struct(global Number *out) { *out = zero; }
#endif
