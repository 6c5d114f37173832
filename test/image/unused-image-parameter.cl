// An image parameter that is never used crashes the compiler.
//
// Report: https://github.com/microsoft/OpenCLOn12/issues/35
// Driver: Microsoft OpenCLOn12 2.2204.5.0, Windows on Arm64
// Seen: crash
//
// A kernel need not use its parameters. The compiler died of an illegal instruction inside
// clBuildProgram. The report's source is not public, so the kernel is inferred from the
// maintainer's diagnosis. The store is there to give a value to check.
//
// REQUIRES: images
// RUN: %clrun %s --in unused:float4[1]=0 --image unused=2d,1x1,RGBA,FLOAT --out out:int[1] \
// RUN:   | FileCheck %s
// CHECK: out[0] = 42

kernel void ignore_image(read_only image2d_t unused, global int *out) { out[0] = 42; }
