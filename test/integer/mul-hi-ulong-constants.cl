// mul_hi() of two ulong constants is 0.
//
// Report: https://github.com/filecoin-project/rust-fil-proofs/issues/1525
// Report: https://github.com/vmx/nvidiabugminimal
// Driver: NVIDIA 470.57.02, GeForce RTX 2080 Ti
// Fixed: 515.43.04
// Seen: out[0] = 0
//
// 0xff * 0xff00000000000001 is 0xfe01000000000000ff, whose upper 64 bits are 0xfe (OpenCL C,
// Integer Functions). Driver 460.56 was right, and so was the build without optimization, which is
// the control.
//
// RUN: %clrun %s --out out:ulong[1] | FileCheck %s
// RUN: %clrun %s --options=-cl-opt-disable --out out:ulong[1] | FileCheck %s
// CHECK: out[0] = 254

kernel void mul_hi_of_constants(global ulong *out) {
  out[0] = mul_hi(0xffUL, 0xff00000000000001UL);
}
