// A scratch buffer loses its value.
//
// Report: found by this project
// Driver: Oclgrind 21.10
// Seen: unknown
//
// RUN: %clrun %s --in scratch:float=4 --out y:float[1] --expect y=2 --ulp 3 > /dev/null
kernel void k(global float *scratch, global float *y) {
  scratch[0] = sqrt(scratch[0]);
  y[0] = scratch[0];
}
