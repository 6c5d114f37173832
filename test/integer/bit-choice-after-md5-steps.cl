// (x & y) | (~x & z) is wrong after three steps of MD5.
//
// Report: https://community.amd.com/thread/166777
// Driver: AMD, Tahiti, 2013
// Seen: unknown
//
// The first three steps of MD5 (RFC 1321) are followed by a fourth use of its choice function,
// which alone was wrong. Shorter kernels did not fail. The report's message is not known, so its
// values do not apply; these come from exact integer arithmetic. The replies could not be opened,
// so the fault rests on the first post alone.
//
// RUN: %clrun %s --in message:uint16=1..16 --out out:uint4[1] | FileCheck %s
// CHECK: out[0] = (2770331636, 563570548, 2499333072, 563442526)

#define CHOOSE(x, y, z) (((x) & (y)) | (~(x) & (z)))

kernel void md5_first_steps(constant uint16 *message, global uint4 *out) {
  uint16 words = *message;
  uint a = 0x67452301, b = 0xefcdab89, c = 0x98badcfe, d = 0x10325476;
  a = b + rotate(a + CHOOSE(b, c, d) + words.s0 + 0xd76aa478u, 7u);
  d = a + rotate(d + CHOOSE(a, b, c) + words.s1 + 0xe8c7b756u, 12u);
  c = d + rotate(c + CHOOSE(d, a, b) + words.s2 + 0x242070dbu, 17u);
  out[0] = (uint4)(a, CHOOSE(c, d, a), c, d);
}
