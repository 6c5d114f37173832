// async_work_group_strided_copy() of half copies the wrong elements.
//
// Report: https://github.com/google/clspv/issues/1127
// Report: https://github.com/google/clspv/commit/bfdd7c063119
// Driver: clvk and clspv of June 2023, NVIDIA GPU
// Seen: unknown
// Unproven: Oclgrind lacks cl_khr_fp16, as do most other CPU drivers
//
// Local element i must be global element i * stride (OpenCL C, Async Copies). The compiler took the
// type half for float. Strides 3, 4 and 5 failed, and stride 1 was right. The report is a log of
// the conformance tests, from which the kernel is inferred.
//
// REQUIRES: fp16, opencl-c-1.1
// RUN: %clrun %s --global 4 --local 4 --in x:half=0..79 --scalar stride:int=3 \
// RUN:   --local-mem tile:half[16] --out out:half[16] \
// RUN:   --expect out=0,3,6,9,12,15,18,21,24,27,30,33,36,39,42,45
// RUN: %clrun %s --global 4 --local 4 --in x:half=0..79 --scalar stride:int=4 \
// RUN:   --local-mem tile:half[16] --out out:half[16] \
// RUN:   --expect out=0,4,8,12,16,20,24,28,32,36,40,44,48,52,56,60
// RUN: %clrun %s --global 4 --local 4 --in x:half=0..79 --scalar stride:int=5 \
// RUN:   --local-mem tile:half[16] --out out:half[16] \
// RUN:   --expect out=0,5,10,15,20,25,30,35,40,45,50,55,60,65,70,75

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void gather_halves(global const half *x, int stride, local half *tile, global half *out) {
  event_t copied = async_work_group_strided_copy(tile, x, 16, stride, 0);
  wait_group_events(1, &copied);
  for (size_t i = get_local_id(0); i < 16; i += get_local_size(0))
    out[i] = tile[i];
}
