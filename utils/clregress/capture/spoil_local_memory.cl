
// Runs before each replay, so that local memory which the launch does not set holds other garbage.
#if !defined(CAPTURED_UNIT) || CAPTURED_UNIT == 1
__kernel void clregress_spoil(volatile __local int *clregress_memory, int clregress_count,
                              int clregress_garbage) {
  while (clregress_count-- > 0)
    clregress_memory[clregress_count] = clregress_garbage;
}
#endif
