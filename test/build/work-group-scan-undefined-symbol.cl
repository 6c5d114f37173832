// work_group_scan_exclusive_add() refers to an undefined symbol.
//
// Report: https://github.com/ROCm/legacy-rocm-build/issues/866
// Driver: AMD ROCm 2.7, Radeon Pro Duo and RX Vega 64
// Seen: build failure: __oclc_wavefrontsize64
// Unproven: Oclgrind lacks this builtin, and of the zoo only Intel lists OpenCL C 2.0
//
// The exclusive scan plus the item's own value is the inclusive sum (OpenCL C, Work-group
// Collective Functions), so ones give 1, 2, 3 and so on.
//
// REQUIRES: opencl-2.0, opencl-c-2.0, __opencl_c_work_group_collective_functions || !opencl-3.0
// RUN: %clrun %s --options=-cl-std=CL2.0 --global 64 --local 64 --in x:int[64]=1 \
// RUN:   --out sums:int[64] --expect sums=1..64

kernel void prefix_sums(global const int *x, global int *sums) {
  int own = x[get_local_id(0)];
  sums[get_local_id(0)] = work_group_scan_exclusive_add(own) + own;
}
