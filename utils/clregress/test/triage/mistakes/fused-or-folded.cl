// One expression gives different bits with a variable and with a literal.
//
// Report: https://forum.byte-welt.net/t/inconsistent-float-computation/22332
//
// RUN: %clrun %s --scalar x:float=0.19976422f --out out:float[2] --bits | FileCheck %s
// CHECK: out[0] = 0x3e4d8f48
// CHECK: out[1] = 0x3e4d8f48

kernel void twice(float x, global float *out) {
  out[0] = 1.199563f - 5 * x;
  out[1] = 1.199563f - 5 * 0.19976422f;
}
