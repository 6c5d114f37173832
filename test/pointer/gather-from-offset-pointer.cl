// A gather through a pointer with a computed offset reads zeros.
//
// Report: https://github.com/intel/intel-graphics-compiler/issues/21
// Driver: Intel 20.19.15.4835, HD Graphics 5500, 64-bit Windows
// Seen: unknown
//
// The table holds only ones and every index is in bounds. The driver gave runs of zeros, in
// multiples of 8 items, and only to 64-bit programs. The two statements are the report's; its host
// program and the replies could not be opened, so the sizes and the indexes are inferred.
//
// RUN: %clrun %s --global 256 --in table:float[1024]=1 --in columns:int=0..255 \
// RUN:   --scalar width:int=256 --scalar row:int=3 --out out:float[256] --collapse | FileCheck %s
// CHECK: out[0..255] = 1

kernel void gather_from_row(global float *table, global const int *columns, int width, int row,
                            global float *out) {
  int id = get_global_id(0);
  global float *row_start = table + width * row;
  out[id] = row_start[columns[id]];
}
