// erfc() returns 0 where its result is a subnormal float.
//
// Report: https://github.com/llvm/llvm-project/issues/124939
// Report: https://github.com/llvm/llvm-project/pull/212696
// Driver: oneAPI Construction Kit with libclc's erfc(), January 2025
// Seen: y[0] = 0
//
// libclc builds erfc() on an exp() that flushes subnormal results. erfc(9.75) is about 0x1.aap-142,
// which is 213 ulp from 0; the limit is 16 (OpenCL C, Relative Error as ULPs). A device without
// subnormals may return 0. The first report also names clvk and Rusticl, but their fault was
// another one, of accuracy.
//
// REQUIRES: denormals
// RUN: %clrun %s --global 3 --in x:float=9.75,bits:0x411b8000,bits:0x411cc000 --out y:float[3] \
// RUN:   --expect 'y=erfc(x)'

kernel void erfc_tail(global const float *x, global float *y) {
  y[get_global_id(0)] = erfc(x[get_global_id(0)]);
}
