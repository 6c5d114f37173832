// Work-items swap values through local memory across a barrier that has no fence flag.
//
// Report: https://github.com/preda/gpuowl/pull/270
//
// RUN: %clrun %s --global 2 --local 2 --out out:int[2] | FileCheck %s
// CHECK: out[0] = 11
// CHECK: out[1] = 10

kernel void swap(global int *out) {
  local int slots[2];
  int me = get_local_id(0);
  slots[me] = 10 + me;
  barrier(0);
  out[me] = slots[1 - me];
}
