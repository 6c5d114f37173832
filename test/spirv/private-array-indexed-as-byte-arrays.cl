// A private int array, indexed as arrays of 4 bytes, is read with a stride of 16 bytes.
//
// Report: https://github.com/intel/intel-graphics-compiler/issues/429
// Report: https://github.com/intel/intel-graphics-compiler/pull/430
// Driver: Intel IGC of August 2026
// Fixed: masked by IGC commit d73553dfd19d
// Seen: unknown
// Unproven: Oclgrind takes no SPIR-V
//
// LLVM 23 addresses an int as one index over arrays of 4 bytes. In the fix's test, which is LLVM IR
// written by hand, index 3 selected element 12. The reports have no OpenCL C, so the kernel is
// inferred: its cast gives that instruction, and leads to the address of table[index].
//
// REQUIRES: spirv
// RUN: %clrun %s --via spirv --in values:int=0..15 --scalar index:int=3 --out out:int[1] \
// RUN:   | FileCheck %s
// CHECK: out[0] = 3

typedef char FourBytes[4];

kernel void index_as_byte_arrays(global const int *values, int index, global int *out) {
  int table[16];
  for (int i = 0; i < 16; i++)
    table[i] = values[i];
  out[0] = *(int *)((FourBytes *)table + index);
}
