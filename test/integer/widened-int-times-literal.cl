// An int widened to long and multiplied by 100 keeps only 32 bits.
//
// Report: https://github.com/Syncleus/aparapi/issues/38
// Driver: Apple, a MacBook Pro GPU of 2016
// Seen: out[0] = 4294967196
//
// The cast comes before the multiplication, which is therefore done in 64 bits (OpenCL C, Usual
// Arithmetic Conversions). Adding a long constant was right. The report shows Java that a library
// translates to OpenCL C, so the kernel is inferred from that. The fault came and went there, and
// no vendor is known to have confirmed it.
//
// RUN: %clrun %s --scalar base:int=INT_MAX --out out:long[1] | FileCheck %s
// CHECK: out[0] = 214748364700

long hundredfold(int value) { return (long)value * 100; }

kernel void scale_widened(int base, global long *out) {
  int id = get_global_id(0);
  out[id] = hundredfold(base + id);
}
