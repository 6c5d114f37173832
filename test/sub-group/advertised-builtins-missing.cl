// cl_intel_subgroups is advertised, but calls of some of its functions do not build.
//
// Report: https://github.com/pocl/pocl/commit/dda3d84d74e68cf0b3f2c0eef04cd14524fc5c03
// Report: https://github.com/pocl/pocl/commit/b89e5ab8114ddb8b1d4e7a7101d899cc2a46b349
// Report: https://github.com/pocl/pocl/commit/34e22b9bc28158fec7df8a454a5d4ac304315d22
// Driver: PoCL 5.0, 6.0
// Seen: build failure: Cannot find symbol _Z26intel_sub_group_shuffle_up
// Unproven: Oclgrind has no sub-groups
//
// The driver lists the extension with only a part of it written. Each report adds one of the three
// functions here, which are built one at a time; 6.0 has the block write. The sub-group size is
// fixed, since the shift and the block write are undefined in a partial or very small sub-group.
//
// By that extension, a shift by 3 gives lane i `current` from lane i - 3, or `previous` from lane
// i - 3 + 16 where that would be negative; the two form one run of consecutive numbers here. In the
// shuffle each lane fetches (lane, 100 + lane) from its mirror image and subtracts the mirror's
// number. In a block write, lane i stores at element i of the pointer that its sub-group passes.
//
// REQUIRES: cl_intel_subgroups, cl_intel_required_subgroup_size, opencl-c-3.0
// RUN: %clrun %s --options='-cl-std=CL3.0 -DSHUFFLE_UP' --global 64 --local 64 \
// RUN:   --out distance:uint[64] --expect distance=3
// RUN: %clrun %s --options='-cl-std=CL3.0 -DVECTOR_SHUFFLE' --global 64 --local 64 \
// RUN:   --out pairs:uint2[64] --collapse | FileCheck %s
// RUN: %clrun %s --options=-cl-std=CL3.0 --global 64 --local 64 --out out:uint[64] \
// RUN:   --expect out=50..113
// CHECK: pairs[0..63] = (0, 100)

#if defined(SHUFFLE_UP)
__attribute__((intel_reqd_sub_group_size(16))) kernel void shuffle_up(global uint *distance) {
  uint previous = 100 + get_sub_group_local_id();
  uint current = previous + 16;
  distance[get_global_id(0)] = current - intel_sub_group_shuffle_up(previous, current, 3u);
}
#elif defined(VECTOR_SHUFFLE)
__attribute__((intel_reqd_sub_group_size(16))) kernel void shuffle_pair(global uint2 *pairs) {
  uint lane = get_sub_group_local_id();
  uint mirror = 15 - lane;
  pairs[get_global_id(0)] = intel_sub_group_shuffle((uint2)(lane, 100 + lane), mirror) - mirror;
}
#else
__attribute__((intel_reqd_sub_group_size(16))) kernel void block_write(global uint *out) {
  uint first = 16 * get_sub_group_id();
  intel_sub_group_block_write(out + first, 50 + first + get_sub_group_local_id());
}
#endif
