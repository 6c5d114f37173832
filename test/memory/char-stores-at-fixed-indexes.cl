// Stores to a global char buffer compile to an invalid module.
//
// Report: https://github.com/google/clspv/issues/1396
// Report: https://github.com/kpet/clvk/issues/716
// Driver: clvk and clspv of 2024, Raspberry Pi 5
// Seen: build failure
//
// The SPIR-V validator refused an array stride of one byte; a buffer of int was right. Every device
// since OpenCL 1.1 can store single bytes (OpenCL C, Byte-Addressable Storage).
//
// REQUIRES: opencl-c-1.1
// RUN: %clrun %s --out text:char[14] --expect text=97..110

kernel void store_letters(global char *text) {
  text[0] = 'a';
  text[1] = 'b';
  text[2] = 'c';
  text[3] = 'd';
  text[4] = 'e';
  text[5] = 'f';
  text[6] = 'g';
  text[7] = 'h';
  text[8] = 'i';
  text[9] = 'j';
  text[10] = 'k';
  text[11] = 'l';
  text[12] = 'm';
  text[13] = 'n';
}
