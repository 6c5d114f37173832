// The remainder of INT_MIN is wrong.
//
// Report: https://github.com/google/clspv/commit/1e21d1cd5ca2
// Driver: clspv on some GPUs, until April 2022
// Seen: unknown
//
// The compiler took the remainder of the two magnitudes with a signed instruction, and the
// magnitude of INT_MIN is negative again as an int. The commit names no divisor and no wrong value.
// Division truncates, so the remainder has the sign of the dividend (C99 6.5.5). No divisor here is
// -1, so nothing overflows.
//
// RUN: %clrun %s --global 4 --in x:int=INT_MIN,INT_MIN,INT_MIN,-7 --in y:int=3,-7,1000,3 \
// RUN:   --out out:int[4] | FileCheck %s
// CHECK: out[0] = -2
// CHECK: out[1] = -2
// CHECK: out[2] = -648
// CHECK: out[3] = -1

kernel void signed_remainder(global const int *x, global const int *y, global int *out) {
  size_t i = get_global_id(0);
  out[i] = x[i] % y[i];
}
