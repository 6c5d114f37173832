// Appended to a kernel by arithmetic.py, which then calls these before each risky instruction.

int clregress_report(int is_wrong, int line, int what) {
  if (is_wrong)
    printf("\nclregress-arithmetic %d %d\n", line, what);
  return is_wrong;
}

#define CLREGRESS_INTEGER(bits, S, U, lowest)                                                      \
  int clregress_add_i##bits(int line, S a, S b) {                                                  \
    return clregress_report(((a ^ (S)((U)a + b)) & (b ^ (S)((U)a + b))) < 0, line, 0);             \
  }                                                                                                \
  int clregress_sub_i##bits(int line, S a, S b) {                                                  \
    return clregress_report(((a ^ b) & (a ^ (S)((U)a - b))) < 0, line, 0);                         \
  }                                                                                                \
  int clregress_mul_i##bits(int line, S a, S b) {                                                  \
    return clregress_report(a == -1 ? b == lowest : a != 0 && (S)((U)a * b) / a != b, line, 0);    \
  }                                                                                                \
  int clregress_sdiv_i##bits(int line, S a, S b) {                                                 \
    return clregress_report(b == 0 || (a == lowest && b == -1), line, 1);                          \
  }                                                                                                \
  int clregress_udiv_i##bits(int line, S a, S b) { return clregress_report(b == 0, line, 1); }

CLREGRESS_INTEGER(8, char, uchar, CHAR_MIN)
CLREGRESS_INTEGER(16, short, ushort, SHRT_MIN)
CLREGRESS_INTEGER(32, int, uint, INT_MIN)
CLREGRESS_INTEGER(64, long, ulong, LONG_MIN)

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

int clregress_cast_double(int line, double x, double lowest, double beyond) {
  return clregress_report(!(trunc(x) >= lowest && x < beyond), line, 2);
}

int clregress_cast_float(int line, float x, double lowest, double beyond) {
  return clregress_cast_double(line, x, lowest, beyond);
}
