// ldexp() of literals is folded to 0 where it overflows.
//
// Report: found by this project
// Driver: Rusticl 22.3 on llvmpipe
// Driver: Clover 22.3 on llvmpipe
// Seen: out[0] = 0
//
// The exponent is the largest int, so the result is infinite. The control has the same operands at
// run time.
//
// REQUIRES: full-profile
// RUN: %clrun %s --options='-DX=FLT_MAX -DN=INT_MAX' --out out:float[1] --scalar x:float=0 \
// RUN:   --scalar n:int=0 | FileCheck %s
// RUN: %clrun %s --options='-DX=x -DN=n' --out out:float[1] --scalar x:float=3.4028235e38 \
// RUN:   --scalar n:int=2147483647 | FileCheck %s
// CHECK: out[0] = inf

kernel void scale(global float *out, float x, int n) { *out = ldexp(X, N); }
