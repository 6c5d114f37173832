// In sub-groups of 32, emulated double rsqrt() returns another live value.
//
// Report: https://github.com/intel/intel-graphics-compiler/issues/397
// Report: https://github.com/intel/intel-graphics-compiler/pull/428
// Driver: Intel NEO 26.09.37435.1 and 26.27.39122.11, Arc A770 and Gen12LP
// Seen: unknown
// Unproven: Oclgrind has no sub-groups
//
// rsqrt() gave the fourth component of the loaded vector. No sum is within 0.001 of a tie, so no
// legal error changes the rounded value. The kernel is inferred from the outline of the first
// report's SPIR-V; the second says that this attribute in source has the same effect. These GPUs
// offer double only if the run has IGC_EnableDPEmulation=1 and OverrideDefaultFP64Settings=1 in its
// environment.
//
// REQUIRES: cl_khr_fp64, cl_intel_subgroups, cl_intel_required_subgroup_size
// RUN: %clrun %s --global 32 --local 32 --in bodies:double4=0..127 \
// RUN:   --out energy:int[32] | FileCheck %s
// CHECK: energy[0] = 59
// CHECK: energy[1] = 153
// CHECK: energy[2] = 267
// CHECK: energy[3] = 404
// CHECK: energy[4] = 564
// CHECK: energy[5] = 748
// CHECK: energy[6] = 955
// CHECK: energy[7] = 1188
// CHECK: energy[8] = 1444
// CHECK: energy[9] = 1724
// CHECK: energy[10] = 2028
// CHECK: energy[11] = 2354
// CHECK: energy[12] = 2703
// CHECK: energy[13] = 3073
// CHECK: energy[14] = 3464
// CHECK: energy[15] = 3874
// CHECK: energy[16] = 4302
// CHECK: energy[17] = 4746
// CHECK: energy[18] = 5203
// CHECK: energy[19] = 5672
// CHECK: energy[20] = 6149
// CHECK: energy[21] = 6630
// CHECK: energy[22] = 7110
// CHECK: energy[23] = 7582
// CHECK: energy[24] = 8038
// CHECK: energy[25] = 8465
// CHECK: energy[26] = 8845
// CHECK: energy[27] = 9151
// CHECK: energy[28] = 9336
// CHECK: energy[29] = 9308
// CHECK: energy[30] = 8848
// CHECK: energy[31] = 7102

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

__attribute__((intel_reqd_sub_group_size(32))) kernel void
pair_energies(global const double4 *bodies, global int *energy) {
  uint lane = get_sub_group_local_id();
  double4 own = bodies[lane];
  double sum = 0;
  for (uint other = 0; other < 32; other++) {
    double dx = intel_sub_group_shuffle(own.x, other) - own.x;
    double dy = intel_sub_group_shuffle(own.y, other) - own.y;
    double dz = intel_sub_group_shuffle(own.z, other) - own.z;
    double charge = intel_sub_group_shuffle(own.w, other);
    if (other != lane)
      sum += own.w * charge * rsqrt(dx * dx + dy * dy + dz * dz);
  }
  energy[lane] = (int)(sum + 0.5);
}
