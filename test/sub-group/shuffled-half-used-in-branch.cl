// A shuffle of a widened 16-bit value is wrong when only some lanes use its result.
//
// Report: https://github.com/intel/intel-graphics-compiler/issues/402
// Driver: Intel IGC of April 2026, Arc A770
// Seen: unknown
// Unproven: Oclgrind has no sub-groups, and of the zoo only Intel's runtime has cl_khr_fp16
//
// Two shuffles sum four halves; each widens the bits to uint and narrows them again. All lanes run
// both shuffles, as cl_intel_subgroups asks, and one lane in four uses the second. The report ran
// hand-written SPIR-V through Level Zero and got 5 for 14; this source and the inputs are
// inferred from the three conditions that it lists.
//
// REQUIRES: fp16, cl_intel_subgroups, cl_intel_required_subgroup_size
// RUN: %clrun %s --global 16 --local 16 --in x:half=2..17 --out sums:half[4] | FileCheck %s
// CHECK: sums[0] = 14
// CHECK: sums[1] = 30
// CHECK: sums[2] = 46
// CHECK: sums[3] = 62

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define SHUFFLE(value, from) as_half((ushort)intel_sub_group_shuffle((uint)as_ushort(value), from))

__attribute__((intel_reqd_sub_group_size(16))) kernel void sum_four_lanes(global const half *x,
                                                                          global half *sums) {
  uint lane = get_sub_group_local_id();
  half own = x[lane];
  half pair = own + SHUFFLE(own, lane ^ 1);
  half other_pair = SHUFFLE(pair, lane ^ 2);
  if (lane % 4 == 0)
    sums[lane / 4] = pair + other_pair;
}
