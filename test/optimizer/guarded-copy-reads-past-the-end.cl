// A copy reads its source for the work-items that its guard excludes.
//
// Report: https://github.com/pocl/pocl/issues/757
// Driver: PoCL 1.3
// Fixed: 1.6
// Seen: crash: SIGSEGV during launch
//
// The guard is computed in int from the group and local ids, and the vectorized work-item loop
// loads for all 128 work-items whatever it says. In the first launch, which is that of the fix's
// test, one element is copied; only Valgrind showed the stray reads. In the second no work-item
// passes the guard, so nothing may be read, and the offset puts any stray read 8 GB past the
// buffer. The report has no crash: it is what PoCL 1.3 does there, unless its vectorizer is off.
//
// REQUIRES: fp64
// RUN: %clrun %s --global 128 --scalar count:int=1 --inout to:double[8]=0 \
// RUN:   --scalar to_offset:int=0 --in from:double=1..8 --scalar from_offset:int=0 --collapse \
// RUN:   --then --global 128 --use count=0 --use to --use to_offset --use from \
// RUN:   --use from_offset=1000000000 --collapse | FileCheck %s
// CHECK: to[0] = 1
// CHECK: to[1..7] = 0
// CHECK: to[0] = 1
// CHECK: to[1..7] = 0

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel __attribute__((reqd_work_group_size(128, 1, 1))) void
guarded_copy(int count, global double *restrict to, int to_offset,
             global const double *restrict from, int from_offset) {
  int group = get_group_id(0), item = get_local_id(0);
  if (count - 1 - 128 * group - item >= 0)
    to[to_offset + 128 * group + item] = from[from_offset + 128 * group + item];
}
