// An operation on a scalar argument and the local size trips an assertion in the compiler.
//
// Report: https://github.com/qualcomm/GenieX/issues/1250
// Report: https://github.com/qualcomm/GenieX/pull/1284
// Report: https://github.com/qualcomm/GenieX/pull/1438
// Driver: Qualcomm 1.855.2 and 1.855.3, Adreno 663
// Seen: build failure
//
// Both operands live in constant registers, and the back end allows only one in an instruction.
// Copying the size through a volatile avoided it. The first kernel takes their min(), and each is
// the smaller one in one of the launches. In the second, the optimizer hoists their product out of
// the loop; a stride of 12 bytes visits every third int.
//
// RUN: %clrun %s --kernel limit_local_size --global 8 --local 8 --scalar limit:int=5 \
// RUN:   --out low:int[8] --collapse --then \
// RUN:   --kernel limit_local_size --global 8 --local 8 --scalar other_limit:int=20 \
// RUN:   --out high:int[8] --collapse | FileCheck %s
// CHECK: low[0..7] = 5
// CHECK: high[0..7] = 8
//
// RUN: %clrun %s --kernel gather_strided --global 4 --local 4 --in table:int=0..17 \
// RUN:   --scalar stride:ulong=12 --scalar count:int=6 --out out:int[6] --expect out=0,3,6,9,12,15

kernel void limit_local_size(int limit, global int *out) {
  out[get_global_id(0)] = min(limit, (int)get_local_size(0));
}

kernel void gather_strided(global const int *table, ulong stride, int count, global int *out) {
  global const char *bytes = (global const char *)table;
  for (int i = get_local_id(0); i < count; i += get_local_size(0))
    out[i] = *(global const int *)(bytes + i * stride);
}
