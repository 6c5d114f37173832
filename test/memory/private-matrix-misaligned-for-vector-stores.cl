// A private two-dimensional array crashes the kernel or gives wrong sums.
//
// Report: https://github.com/pocl/pocl/issues/701
// Driver: PoCL, March 2019
// Fixed: 1.3
// Seen: crash
//
// The compiler keeps a copy of such an array for each work-item. It got their padding wrong, and
// then used aligned vector stores on them. The report's own kernel could not be opened. This one is
// inferred from its disassembly and the fix: 3 by 3 doubles, a size that is no multiple of 16
// bytes, live across a barrier. Each of the nine elements gets the local id twice.
//
// REQUIRES: fp64
// RUN: %clrun %s --global 4 --local 4 --scalar rounds:int=2 --out out:double[4] \
// RUN:   --expect out=0,18,36,54

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void accumulate_matrix(int rounds, global double *out) {
  double matrix[3][3];
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++)
      matrix[i][j] = 0;
  for (int round = 0; round < rounds; round++) {
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 0; i < 3; i++)
      for (int j = 0; j < 3; j++)
        matrix[i][j] += get_local_id(0);
  }
  double sum = 0;
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++)
      sum += matrix[i][j];
  out[get_global_id(0)] = sum;
}
