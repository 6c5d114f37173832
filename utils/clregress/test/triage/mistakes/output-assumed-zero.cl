// An output that the kernel skips is expected to be zero.
//
// Report: https://github.com/clEsperanto/CLIc/issues/204
//
// RUN: %clrun %s --global 2 --in x:int=5,-5 --out out:int[2] | FileCheck %s
// CHECK: out[0] = 1
// CHECK: out[1] = 0

kernel void mark_positive(global const int *x, global int *out) {
  if (x[get_global_id(0)] > 0)
    out[get_global_id(0)] = 1;
}
