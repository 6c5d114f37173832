// A float3 kernel argument passed by value has the wrong size.
//
// Report: https://github.com/intel/beignet/commit/56aaa7ed21b653d39216caeafb7559fba20e86a8
// Report: https://github.com/intel/beignet/commit/8b41bb61600aa725fa2c67b15845971e8e6dc465
// Driver: Beignet (Intel GPU), until November 2014
// Seen: unknown
//
// The host passes a cl_float3, which has the size of a cl_float4 (OpenCL C, "Alignment of Types").
// The compiler counted 12 bytes, so clSetKernelArg presumably refused the 16; neither commit shows
// the failure. Each work-item stores one component.
//
// REQUIRES: opencl-c-1.1
// RUN: %clrun %s --global 3 --out out:uint[3] --scalar v:float3=1,2,3 | FileCheck %s
// CHECK: out[0] = 1
// CHECK: out[1] = 2
// CHECK: out[2] = 3

kernel void pick_component(global uint *out, float3 v) {
  size_t i = get_global_id(0);
  switch (i % 3) {
  case 0:
    out[i] = v.x;
    break;
  case 1:
    out[i] = v.y;
    break;
  default:
    out[i] = v.z;
  }
}
