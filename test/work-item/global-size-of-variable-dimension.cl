// get_global_size() is wrong when its dimension is not a constant.
//
// Report: https://github.com/google/clspv/commit/b6e2e06469ac
// Driver: clspv on unnamed Vulkan drivers, 2018
// Seen: unknown
//
// To index it at run time, the compiler keeps the work-group size in a private variable, whose
// initialiser some drivers ignored. The kernel is inferred from the commit's message, which gives
// no wrong value. The function returns the size that the launch gave for that dimension (OpenCL C,
// "Work-Item Functions").
//
// RUN: %clrun %s --global 4,6,2 --local 2,3,1 --in dimensions:uint=0,1,2 --out sizes:uint[3] \
// RUN:   | FileCheck %s
// CHECK: sizes[0] = 4
// CHECK: sizes[1] = 6
// CHECK: sizes[2] = 2

kernel void query_sizes(global const uint *dimensions, global uint *sizes) {
  size_t i = get_global_id(1);
  if (get_global_id(0) == 0 && get_global_id(2) == 0 && i < 3)
    sizes[i] = get_global_size(dimensions[i]);
}
