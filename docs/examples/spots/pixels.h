// What the kernels of spots share.
#ifndef PIXELS_H
#define PIXELS_H

#define WHITE 255

// Two by two pixels.
typedef struct {
  int pixel[4];
} block;

uint scramble(uint n) {
  n = (n ^ (n >> 15)) * 0x2C1B3C6Du;
  return (n ^ (n >> 12)) * 0x297A2D39u;
}

int sum_of_others(block copy, int corner) {
  copy.pixel[corner] = 0;
  return copy.pixel[0] + copy.pixel[1] + copy.pixel[2] + copy.pixel[3];
}

#endif
