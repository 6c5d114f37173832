// A word is stored at an odd address of a byte buffer.
//
// Report: https://github.com/openwall/john/issues/2710
//
// RUN: %clrun %s --inout bytes:uchar[8]=0 --scalar at:int=1 --collapse | FileCheck %s
// CHECK: bytes[0] = 0
// CHECK: bytes[1..4] = 255
// CHECK: bytes[5..7] = 0

kernel void store_word(global uchar *bytes, int at) { *(global uint *)(bytes + at) = ~0u; }
