// Byte offsets computed by a chain of ulong multiplications point to the wrong place.
//
// Report: https://github.com/ggml-org/llama.cpp/pull/26476
// Driver: Qualcomm Adreno 642L and 740, compilers E031.38 and E031.41
// Fixed: E031.45
// Seen: unknown
//
// A sum of three int products is widened to a ulong block index, and that is scaled into one ulong
// offset for each of four buffers. The report calls this the main one of four miscompilations in a
// large matrix kernel, and keeps the index in an int until the pointer addition. It has no small
// reproducer, so that the chain fails alone is inferred; a local id stands in for its sub-group id.
// Each input element holds its own index modulo 251, and out[b] holds the start of block b.
//
// RUN: %clrun %s --global 1,2,4 --local 1,2,1 --in wide:uchar=0..250,0..250,0..250,0..250,0..19 \
// RUN:   --in middle:uchar=0..250,0..250,0..9 --in narrow:char=0..127 --in scales:ushort=0..7 \
// RUN:   --scalar columns:int=256 --scalar rows:int=2 --scalar matrices:int=2 \
// RUN:   --scalar batch_size:int=2 --scalar matrix_repeat:int=1 --scalar batch_repeat:int=1 \
// RUN:   --out out:int4[8] | FileCheck %s
// CHECK: out[0] = (0, 0, 0, 0)
// CHECK: out[1] = (128, 64, 16, 1)
// CHECK: out[2] = (5, 128, 32, 2)
// CHECK: out[3] = (133, 192, 48, 3)
// CHECK: out[4] = (10, 5, 64, 4)
// CHECK: out[5] = (138, 69, 80, 5)
// CHECK: out[6] = (15, 133, 96, 6)
// CHECK: out[7] = (143, 197, 112, 7)

kernel void first_elements_of_block(global const uchar *wide, global const uchar *middle,
                                    global const char *narrow, global const ushort *scales,
                                    int columns, int rows, int matrices, int batch_size,
                                    int matrix_repeat, int batch_repeat, global int4 *out) {
  int blocks_per_row = columns / 256;
  int row = 2 * get_group_id(0) + get_local_id(1);
  int layer = get_group_id(2);
  int matrix = layer % batch_size, batch = layer / batch_size;
  ulong block = row * blocks_per_row + (matrix / matrix_repeat) * (blocks_per_row * rows) +
                (batch / batch_repeat) * (blocks_per_row * rows * matrices);
  ulong wide_offset = block * 128;
  ulong middle_offset = block * 64;
  ulong narrow_offset = block * 16;
  global const uchar *wide_block = wide + wide_offset;
  global const uchar *middle_block = middle + middle_offset;
  global const char *narrow_block = narrow + narrow_offset;
  global const ushort *scale = scales + block;
  out[layer * rows + row] = (int4)(wide_block[0], middle_block[0], narrow_block[0], scale[0]);
}
