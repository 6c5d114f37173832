// Bytes taken from a uint by a shift and then a mask are widened to 16 bits wrongly.
//
// Report: https://github.com/openwall/john/issues/2335
// Report: https://github.com/openwall/john/commit/40e43065e
// Driver: NVIDIA 375.70 on Windows, GeForce GTX 980
// Seen: unknown
//
// A loop spreads the four bytes of each word over two words of a private array. The commit that
// closes the report only masks the two middle bytes before it shifts them. The report shows a
// failing self-test and no values, so the kernel is that loop without the hash that follows it.
//
// RUN: %clrun %s --in text:uint=0x64636261,0xe4ff807f,0x00006a69 --scalar length:uint=10 \
// RUN:   --out out:uint[6] --bits | FileCheck %s
// CHECK: out[0] = 0x00620061
// CHECK: out[1] = 0x00640063
// CHECK: out[2] = 0x0080007f
// CHECK: out[3] = 0x00e400ff
// CHECK: out[4] = 0x006a0069
// CHECK: out[5] = 0x00000000

void widen(global const uint *text, uint length, uint *wide) {
  for (uint i = 0; i < (length + 3) / 4; i++) {
    uint word = text[i];
    wide[2 * i] = (word & 0xFF) | ((word >> 8) & 0xFF) << 16;
    wide[2 * i + 1] = ((word >> 16) & 0xFF) | (word >> 24) << 16;
  }
}

kernel void widen_text(global const uint *text, uint length, global uint *out) {
  uint wide[14] = {0};
  widen(text, length, wide);
  for (int i = 0; i < 6; i++)
    out[i] = wide[i];
}
