// The store of floor() of a NaN literal is dropped.
//
// Report: found by this project
// Driver: PoCL 3.1, 5.0, 6.0, 7.1
// Seen: out[0] = 7
//
// floor() of a NaN is a NaN (C99, F.9), but the buffer keeps the 7 that it held. It takes a second
// call with another operand. ceil(), round(), trunc(), modf() and the exponentials fail likewise.
// The control loads the NaN.
//
// REQUIRES: full-profile
// RUN: %clrun %s --options=-DX=NAN --inout out:float=7,7 --scalar x:float=nan --expect out=nan,1
// RUN: %clrun %s --options=-DX=x --inout out:float=7,7 --scalar x:float=nan --expect out=nan,1

kernel void floor_nan(global float *out, float x) {
  out[0] = floor(X);
  out[1] = floor(1.5f);
}
