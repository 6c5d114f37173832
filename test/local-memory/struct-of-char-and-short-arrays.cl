// Stores to the char and short arrays of a local struct crash the compiler.
//
// Report: https://github.com/google/clspv/issues/1031
// Report: https://github.com/google/clspv/commit/d90623f15341
// Driver: clspv 273c9923, until May 2023
// Seen: crash
//
// One work-item fills two elements of each array. The first store is of a char, at the address of
// the whole struct, and the compiler could not store an element smaller than the type that it had
// inferred for a pointer. Loads take part in that inference, so the first build has only the
// report's stores; the second reads them back. The report's templates of C++ for OpenCL are written
// out as plain functions, and the fix is not specific to that language.
//
// REQUIRES: opencl-c-1.1
// RUN: %clrun %s --build-only
// RUN: %clrun %s --options=-DREAD_BACK --global 2 --local 2 --in chars:char=1,-2 \
// RUN:   --in shorts:short=300,-400 --local-mem 'shared:{char[8],short[4]}[1]' --out out:int2[2] \
// RUN:   | FileCheck %s
// CHECK: out[0] = (1, 300)
// CHECK: out[1] = (-2, -400)

typedef struct {
  char chars[8];
  short shorts[4];
} Shared;

void store_chars(local char *to, char2 value) {
  to[0] = value.x;
  to[1] = value.y;
}

void store_shorts(local short *to, short2 value) {
  to[0] = value.x;
  to[1] = value.y;
}

kernel void share_narrow_values(global char *chars, global short *shorts, local Shared *shared,
                                global int2 *out) {
  size_t id = get_local_id(0);
  if (id == 0) {
    store_chars(shared->chars, (char2)(chars[0], chars[1]));
    store_shorts(shared->shorts, (short2)(shorts[0], shorts[1]));
  }
#ifdef READ_BACK
  barrier(CLK_LOCAL_MEM_FENCE);
  out[id] = (int2)(shared->chars[id], shared->shorts[id]);
#endif
}
