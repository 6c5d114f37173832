// Ids above 2^24 are stored in floats, and odd ones are expected back.
//
// Report: https://github.com/inducer/pyopencl/issues/512
//
// RUN: %clrun %s --global 2 --offset 16777216 --out ids:float[2] | FileCheck %s
// CHECK: ids[0] = 16777216
// CHECK: ids[1] = 16777217

kernel void store_ids(global float *ids) {
  ids[get_global_id(0) - get_global_offset(0)] = get_global_id(0);
}
