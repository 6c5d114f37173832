// A function that is not inlined does not see what the kernel stored in a local array.
//
// Report: found by this project
// Driver: Intel CPU runtime 2022.0
// Seen: matches[0] = 0
// Seen: matches[1] = 0
// Seen: matches[2] = 0
// Seen: matches[3] = 0
// Quality: OpenCL C does not define the attribute noinline, so a compiler may refuse it
//
// The array is declared in the kernel and passed by pointer. After the barrier, work-item i reads
// tile[3 - i], which is 1004 - i. The faulty driver reads garbage that varies, so the kernel stores
// whether the value is right. noinline is a Clang and GCC attribute that OpenCL C does not define;
// it has no effect on meaning.
//
// RUN: %clrun %s --global 4 --local 4 --out matches:int[4] | FileCheck %s
// CHECK: matches[0] = 1
// CHECK: matches[1] = 1
// CHECK: matches[2] = 1
// CHECK: matches[3] = 1

__attribute__((noinline)) int fetch(local int *tile, int at) { return tile[at]; }

kernel void reverse_tile(global int *matches) {
  local int tile[4];
  int id = get_local_id(0);
  tile[id] = 1001 + id;
  barrier(CLK_LOCAL_MEM_FENCE);
  matches[id] = fetch(tile, 3 - id) == 1004 - id;
}
