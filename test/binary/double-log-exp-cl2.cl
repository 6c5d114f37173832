// Double log() and exp() are garbage when an OpenCL C 2.0 program is loaded from a binary.
//
// Report: AMD developer forum, 2015
// Driver: AMD fglrx 15.20.3 and 15.201.1151, Radeon R9 295
// Fixed: an internal 15.30 build
// Seen: logs[3] = -1.74441e+136
// Seen: logs[5] = 1.37262
// Seen: logs[6] = -1.74441e+136
// Seen: logs[7] = -2.68156e+154
// Seen: logs[9] = 2.07944
// Seen: logs[10] = 2.06577
// Seen: logs[255] = 4.84812
// Unproven: of the zoo only Intel lists OpenCL C 2.0; Oclgrind checks double-log-exp.cl instead
//
// One process builds and saves the binary, and a second one loads and runs it. Some inputs came
// out right, so all 256 are checked, to the specification's 3 ulp. The control builds from source.
//
// REQUIRES: fp64, opencl-c-2.0
// RUN: %clrun %s --options=-cl-std=CL2.0 --build-only --save-binary %t.bin
// RUN: %clrun %s --options=-cl-std=CL2.0 --binary %t.bin --global 256 --in x:double=0..255 \
// RUN:   --out logs:double[256] --expect 'logs=log(x)' \
// RUN:   --out exps:double[256] --expect 'exps=exp(x)'
// RUN: %clrun %s --options=-cl-std=CL2.0 --global 256 --in x:double=0..255 \
// RUN:   --out logs:double[256] --expect 'logs=log(x)' \
// RUN:   --out exps:double[256] --expect 'exps=exp(x)'

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#else
#pragma OPENCL EXTENSION cl_amd_fp64 : enable
#endif

kernel __attribute__((reqd_work_group_size(256, 1, 1))) void
log_exp(global const double *x, global double *logs, global double *exps) {
  size_t i = get_local_id(0);
  logs[i] = log(x[i]);
  exps[i] = exp(x[i]);
}
