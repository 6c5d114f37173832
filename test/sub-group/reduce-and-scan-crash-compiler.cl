// sub_group_reduce_add() and the sub-group scans crash the compiler.
//
// Report: https://github.com/ggml-org/llama.cpp/pull/22006
// Driver: Qualcomm compilers before E031.38.11.0, Adreno 660
// Seen: crash
// Unproven: Oclgrind has no sub-groups, and of the zoo only Intel's runtime lists OpenCL C 2.0
//
// A peephole pass died inside clBuildProgram. Over ones, the reduction is the size of the sub-group
// and the exclusive scan is the lane's number (OpenCL C, Sub-Group Functions), so neither differs
// at any size. This kernel is inferred; those of the report also ask for a sub-group size. OpenCL C
// 2.0 has these functions only by an extension.
//
// REQUIRES: cl_khr_subgroups || cl_intel_subgroups, opencl-c-2.0
// RUN: %clrun %s --options=-cl-std=CL2.0 --global 64 --local 64 --in ones:float[64]=1 \
// RUN:   --out errors:int2[64] --collapse | FileCheck %s
// CHECK: errors[0..63] = (0, 0)

#ifdef cl_khr_subgroups
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif

#ifdef cl_qcom_reqd_sub_group_size
#pragma OPENCL EXTENSION cl_qcom_reqd_sub_group_size : enable
__attribute__((qcom_reqd_sub_group_size("half")))
#endif
kernel void
count_lanes(global const float *ones, global int2 *errors) {
  float one = ones[get_global_id(0)];
  float total = sub_group_reduce_add(one);
  float before = sub_group_scan_exclusive_add(one);
  errors[get_global_id(0)] =
      (int2)(total != get_sub_group_size(), before != get_sub_group_local_id());
}
