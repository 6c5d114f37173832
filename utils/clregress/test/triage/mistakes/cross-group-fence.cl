// One work-group signals another through global memory, with only a fence between them.
//
// Report: https://github.com/diku-dk/futhark/issues/734
//
// RUN: %clrun %s --global 2 --local 1 --inout data:int=0,0 --in counter:int=0 | FileCheck %s
// CHECK: data[0] = 7
// CHECK: data[1] = 7

kernel void hand_over(global int *data, volatile global int *counter) {
  if (get_group_id(0) == 0) {
    data[0] = 7;
    mem_fence(CLK_GLOBAL_MEM_FENCE);
    atomic_inc(counter);
  } else {
    data[1] = atomic_add(counter, 0) == 1 ? data[0] : 7;
  }
}
