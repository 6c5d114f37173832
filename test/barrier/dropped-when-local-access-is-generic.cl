// A barrier is removed when local memory is reached only through generic pointers.
//
// Report: https://github.com/intel/intel-graphics-compiler/commit/5417ce0da287
// Driver: Intel GPU (IGC), until August 2019
// Seen: unknown
// Unproven: Oclgrind has no generic address space
//
// A pass looked for loads and stores in the local address space, found none, and deleted the
// barriers. The kernel is inferred from that pass. An argument chooses the memory, so that the
// pointer stays generic; it goes to no function, since such a call stopped the pass; and the group
// is wider than a hardware thread. After the barrier, each item must see what its mirror image
// stored. The driver of 2019 had generic pointers in OpenCL C 2.0, and would skip this test.
//
// REQUIRES: opencl-c-3.0, __opencl_c_generic_address_space
// RUN: %clrun %s --options=-cl-std=CL3.0 --global 64 --local 64 --in x:int=1..64 \
// RUN:   --scalar use_local:int=1 --out sums:int[64] --collapse | FileCheck %s
// CHECK: sums[0..63] = 65

kernel void add_mirror_image(global const int *x, int use_local, global int *sums) {
  local int shared[64];
  int *slots = use_local ? (int *)shared : (int *)sums;
  size_t i = get_local_id(0);
  slots[i] = x[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  sums[i] = x[i] + slots[63 - i];
}
