// A private array with an initializer list is taken for a variable in local memory.
//
// Report: https://github.com/pocl/pocl/issues/445
// Driver: PoCL 0.14rc1
// Seen: unknown
//
// The work-group has one item, and the loop is not unrolled, so the array stays in memory. It is
// private and holds its initializer's values (OpenCL C, "Address Space Qualifiers"). The report's
// nine doubles all came out as 0. The kernel follows the driver's own regression test, which uses
// int and gives no wrong value.
//
// RUN: %clrun %s --global 1 --out out:int[9] | FileCheck %s
// CHECK: out[0] = 2
// CHECK: out[1] = 3
// CHECK: out[2] = 5
// CHECK: out[3] = 7
// CHECK: out[4] = 11
// CHECK: out[5] = 13
// CHECK: out[6] = 17
// CHECK: out[7] = 19
// CHECK: out[8] = 23

kernel __attribute__((reqd_work_group_size(1, 1, 1))) void copy_table(global int *restrict out) {
  int primes[9] = {2, 3, 5, 7, 11, 13, 17, 19, 23};
#pragma unroll 1
  for (int i = 0; i < 9; ++i)
    out[i] = primes[i];
}
