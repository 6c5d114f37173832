// Double sincos() is accurate, also with cl_amd_fp64 alone.
//
// Report: AMD developer forum, 2011
// Guard: the reporter of double-sqrt-returns-argument.cl needed sincos(); it was not seen to fail
//
// REQUIRES: fp64
// RUN: %clrun %s --global 6 --in x:double=1.217433281693033109149837,0,-0.5,3,100,1e22 \
// RUN:   --out sines:double[6] --expect 'sines=sincos(x)' \
// RUN:   --out cosines:double[6] --expect 'cosines=sincos(x).1'

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#else
#pragma OPENCL EXTENSION cl_amd_fp64 : enable
#endif

kernel void double_sincos(global const double *x, global double *sines, global double *cosines) {
  size_t i = get_global_id(0);
  sines[i] = sincos(x[i], &cosines[i]);
}
