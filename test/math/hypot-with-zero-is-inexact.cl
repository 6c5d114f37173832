// hypot(0, y) is not exactly y.
//
// Report: found by this project
// Driver: Intel CPU runtime 2022.0
// Seen: exact[0] = 0
//
// C99, F.9.4.3, makes this call equal to fabs(y). By OpenCL C, "Additional Requirements Beyond C99
// TC2", the usual allowance for rounding does not apply to such a result. Which y goes wrong
// depends on the CPU: 1.5 gives 1.4999999 on an Intel Xeon, and 28.5 gives 28.499998 on an AMD
// EPYC.
//
// REQUIRES: full-profile
// RUN: %clrun %s --out exact:int[1] --scalar zero:float=0 --scalar a:float=1.5 \
// RUN:   --scalar b:float=28.5 | FileCheck %s
// CHECK: exact[0] = 1

kernel void diagonals(global int *exact, float zero, float a, float b) {
  *exact = hypot(zero, a) == a && hypot(zero, b) == b;
}
