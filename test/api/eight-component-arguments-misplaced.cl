// Vector arguments of eight components are read from the wrong offsets.
//
// Report: https://github.com/google/clspv/commit/392eef07e9df
// Driver: clspv, until July 2022
// Seen: unknown
//
// Arguments passed by value are gathered in one struct. Long vectors were then rewritten as arrays,
// which need less alignment, so the kernel and the host disagreed on the layout. The types are
// those of the fix's test: they leave a gap before the int8, and their 160 bytes exceed the 128
// that go into push constants by default. Every argument must arrive as it was set.
//
// RUN: %clrun %s --scalar a:char8=1..8 --scalar b:uchar8=11..18 --scalar c:short8=21..28 \
// RUN:   --scalar d:ushort8=31..38 --scalar e:int8=41..48 --scalar f:uint8=51..58 \
// RUN:   --scalar g:float8=61..68 --out out:float8[7] | FileCheck %s
// CHECK: out[0] = (1, 2, 3, 4, 5, 6, 7, 8)
// CHECK: out[1] = (11, 12, 13, 14, 15, 16, 17, 18)
// CHECK: out[2] = (21, 22, 23, 24, 25, 26, 27, 28)
// CHECK: out[3] = (31, 32, 33, 34, 35, 36, 37, 38)
// CHECK: out[4] = (41, 42, 43, 44, 45, 46, 47, 48)
// CHECK: out[5] = (51, 52, 53, 54, 55, 56, 57, 58)
// CHECK: out[6] = (61, 62, 63, 64, 65, 66, 67, 68)

kernel void widen_arguments(char8 a, uchar8 b, short8 c, ushort8 d, int8 e, uint8 f, float8 g,
                            global float8 *out) {
  out[0] = convert_float8(a);
  out[1] = convert_float8(b);
  out[2] = convert_float8(c);
  out[3] = convert_float8(d);
  out[4] = convert_float8(e);
  out[5] = convert_float8(f);
  out[6] = g;
}
