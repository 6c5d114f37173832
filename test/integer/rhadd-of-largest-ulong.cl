// rhadd() loses the carry when its second operand is the largest ulong.
//
// Report: https://github.com/jrprice/Oclgrind/issues/116
// Report: https://github.com/jrprice/Oclgrind/commit/47d8630196fbdb444687998326cfcb73b07b4dd7
// Driver: Oclgrind before 16.10
// Fixed: 16.10
// Seen: out[0] = 0
//
// The driver's test for overflow itself wrapped round. The operands are the report's, but loaded,
// so that the compiler cannot fold the call. rhadd is (x + y + 1) >> 1, and the sum does not
// overflow (OpenCL C, Integer Functions), so the result is 2^63.
//
// RUN: %clrun %s --in x:ulong=0,0xFFFFFFFFFFFFFFFF --out out:ulong[1] | FileCheck %s
// CHECK: out[0] = 9223372036854775808

kernel void rounded_mean(global const ulong *x, global ulong *out) { out[0] = rhadd(x[0], x[1]); }
