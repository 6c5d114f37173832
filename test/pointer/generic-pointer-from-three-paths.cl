// A generic pointer merged from two local paths and a private one always reads local memory.
//
// Report: https://github.com/intel/intel-graphics-compiler/issues/398
// Driver: Intel NEO 1.6.33276.4, Arc A770
// Seen: unknown
// Unproven: Oclgrind has no generic address space and takes no SPIR-V
//
// Each item finds the least value of a column, and on a tie the least key. Items 0 and 3 keep their
// private candidate throughout, 1 finds a smaller value and 2 a smaller key. A two-way choice was
// right. The report ran SPIR-V through Level Zero; only parts of it could be opened, and the
// kernel is inferred from those.
//
// REQUIRES: spirv, opencl-c-3.0, __opencl_c_generic_address_space
// RUN: %clrun %s --via spirv --options=-cl-std=CL3.0 --global 4 --local 4 \
// RUN:   --in keys:long=10,11,12,13,20,21,2,23,30,31,32,33 \
// RUN:   --in values:int=1,9,5,7,4,8,5,7,6,2,8,9 --scalar count:int=12 --out 'out:{long,int}[4]' \
// RUN:   | FileCheck %s
// CHECK: out[0] = (10, 1)
// CHECK: out[1] = (31, 2)
// CHECK: out[2] = (2, 5)
// CHECK: out[3] = (13, 7)

typedef struct {
  long key;
  int value;
} Entry;

kernel void least_of_column(global const long *keys, global const int *values, int count,
                            global Entry *out) {
  local Entry entries[12];
  int id = get_local_id(0);
  for (int i = id; i < count; i += 4)
    entries[i] = (Entry){keys[i], values[i]};
  barrier(CLK_LOCAL_MEM_FENCE);

  Entry best = entries[id];
  __attribute__((opencl_unroll_hint(1))) for (int i = id + 4; i < count; i += 4) {
    const Entry *winner;
    if (entries[i].value < best.value)
      winner = &entries[i];
    else if (entries[i].value == best.value && entries[i].key < best.key)
      winner = &entries[i];
    else
      winner = &best;
    best = *winner;
  }
  out[id] = best;
}
