// A helper that takes a struct of two floats by value returns 0.
//
// Report: https://github.com/ddemidov/vexcl/issues/219
// Driver: Apple, a Mac GPU of 2017
// Seen: lengths[0..15] = 0
//
// One kernel fills the points with (3, 4) through a helper that returns the struct; the other
// passes each point by value. Passing a pointer was right. The length is 5, within the 4 ulp that
// sqrt() has in the embedded profile (OpenCL C, Relative Error as ULPs).
//
// RUN: %clrun %s --kernel fill --global 16 --in 'points:{float,float}[16]=0' --then \
// RUN:   --kernel measure --global 16 --use points --out lengths:float[16] --expect lengths=5 \
// RUN:   --ulp 4

typedef struct {
  float x, y;
} Point;

Point make_point(float x, float y) {
  Point point = {x, y};
  return point;
}

float length_of(Point point) { return sqrt(point.x * point.x + point.y * point.y); }

kernel void fill(global Point *points) { points[get_global_id(0)] = make_point(3, 4); }

kernel void measure(global const Point *points, global float *lengths) {
  lengths[get_global_id(0)] = length_of(points[get_global_id(0)]);
}
