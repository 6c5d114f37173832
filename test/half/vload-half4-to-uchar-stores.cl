// One component of vload_half4() is lost when each is stored as a uchar.
//
// Report: https://github.com/tinygrad/tinygrad/issues/1019
// Driver: Apple, the GPU of an Intel Mac, 2023
// Seen: unknown
//
// Small whole numbers are exact as half, float and uchar, so the output equals the input. One
// component was always 0: the second by the report's text, the third by a comment in its kernel.
// The thread is about Metal, but gives this kernel as failing through OpenCL too. vload_half4()
// needs no extension (OpenCL C, Vector Data Load and Store Functions).
//
// REQUIRES: opencl-c-1.1
// RUN: %clrun %s --global 2 --local 1 --out out:uchar[8] --in x:half=1..8 | FileCheck %s
// CHECK: out[0] = 1
// CHECK: out[1] = 2
// CHECK: out[2] = 3
// CHECK: out[3] = 4
// CHECK: out[4] = 5
// CHECK: out[5] = 6
// CHECK: out[6] = 7
// CHECK: out[7] = 8

kernel void halves_to_bytes(global uchar *out, global const half *x) {
  int first = get_group_id(0) * 4;
  float4 loaded = vload_half4(0, x + first);
  out[first] = loaded.x;
  out[first + 1] = loaded.y;
  out[first + 2] = loaded.z;
  out[first + 3] = loaded.w;
}
