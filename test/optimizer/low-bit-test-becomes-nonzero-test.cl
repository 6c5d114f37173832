// A choice made on the lowest bit of an integer is made on the whole integer.
//
// Report: https://github.com/intel/intel-graphics-compiler/commit/d08c8115c1cd
// Report: https://github.com/google/clspv/commit/0f73285e95d9
// Driver: Intel GPU (IGC), until July 2026
// Driver: clspv, until July 2024
// Seen: unknown
//
// LLVM may write "size & 1" as a truncation to one bit. Both compilers turned that truncation into
// "size != 0", so every even size but 0 picks the odd arm. Neither report gives a kernel or a
// value; the first names such a selector, and the kernel round it is inferred.
//
// RUN: %clrun %s --global 5 --in sizes:uint=0..4 --scalar even:uint=10 --scalar odd:uint=20 \
// RUN:   --out out:uint[5] | FileCheck %s
// CHECK: out[0] = 10
// CHECK: out[1] = 20
// CHECK: out[2] = 10
// CHECK: out[3] = 20
// CHECK: out[4] = 10

kernel void choose_by_parity(global const uint *sizes, uint even, uint odd, global uint *out) {
  size_t i = get_global_id(0);
  out[i] = (sizes[i] & 1) ? odd : even;
}
