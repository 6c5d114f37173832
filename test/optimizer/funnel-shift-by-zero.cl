// A shift across two words is wrong when the distance is 0.
//
// Report: https://github.com/intel/intel-graphics-compiler/commit/3c6c77bb1d9c
// Driver: Intel GPU (IGC), until April 2026
// Seen: unknown
//
// The compiler expanded LLVM's funnel shift into two shifts and an OR, one of them by the full
// width when the distance is 0. The report is about the intrinsic; this kernel is inferred, as a
// form that Clang 14 and 15 fold into it. Its words have 32 bits, since hardware that takes shift
// counts modulo 32 gets narrower ones right. The operands are widened, so shifting by 32 gives 0
// and distance 0 leaves the high word unchanged.
//
// RUN: %clrun %s --global 3 --scalar high:uint=0x12340000 --scalar low:uint=0x80005678 \
// RUN:   --in distances:uint=0,4,31 --out out:uint[3] \
// RUN:   --expect out=0x12340000,0x23400008,0x40002b3c

kernel void funnel_left(uint high, uint low, global const uint *distances, global uint *out) {
  size_t i = get_global_id(0);
  ulong distance = distances[i] & 31;
  out[i] = ((ulong)high << distance) | ((ulong)low >> (32 - distance));
}
