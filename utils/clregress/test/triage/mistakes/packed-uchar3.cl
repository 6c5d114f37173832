// Twelve packed bytes are read as four uchar3, which take sixteen.
//
// Report: https://github.com/inducer/pyopencl/issues/33
//
// RUN: %clrun %s --global 4 --in pixels:uchar=1,2,3,1,2,3,1,2,3,1,2,3 --out out:uchar3[4] \
// RUN:   --collapse | FileCheck %s
// CHECK: out[0..3] = (1, 2, 3)

kernel void copy(global const uchar3 *pixels, global uchar3 *out) {
  out[get_global_id(0)] = pixels[get_global_id(0)];
}
