// A kernel that leaves some of its write-only images unused crashes the runtime.
//
// Report: https://github.com/Khanattila/KNLMeansCL/pull/59
// Driver: AMD and Apple closed-source compilers (not ROCm), Radeon
// Seen: crash
//
// A kernel need not use its parameters. Like the report's, this one takes six write-only images and
// then a read-only one, from which it fills the first two. The other four keep their pixels.
//
// REQUIRES: images
// RUN: %clrun %s --out first:float4[1] --image first=2d,1x1,RGBA,FLOAT \
// RUN:   --out second:float4[1] --image second=2d,1x1,RGBA,FLOAT \
// RUN:   --inout third:float4[1]=3 --image third=2d,1x1,RGBA,FLOAT \
// RUN:   --inout fourth:float4[1]=4 --image fourth=2d,1x1,RGBA,FLOAT \
// RUN:   --inout fifth:float4[1]=5 --image fifth=2d,1x1,RGBA,FLOAT \
// RUN:   --inout sixth:float4[1]=6 --image sixth=2d,1x1,RGBA,FLOAT \
// RUN:   --in packed:float4=1,2,0,0 --image packed=2d,1x1,RGBA,FLOAT | FileCheck %s
// CHECK: first[0] = (1, 0, 0, 0)
// CHECK: second[0] = (2, 0, 0, 0)
// CHECK: third[0] = (3, 3, 3, 3)
// CHECK: fourth[0] = (4, 4, 4, 4)
// CHECK: fifth[0] = (5, 5, 5, 5)
// CHECK: sixth[0] = (6, 6, 6, 6)

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

kernel void write_two_of_six(write_only image2d_t first, write_only image2d_t second,
                             write_only image2d_t third, write_only image2d_t fourth,
                             write_only image2d_t fifth, write_only image2d_t sixth,
                             read_only image2d_t packed) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  float4 pixel = read_imagef(packed, nearest, at);
  write_imagef(first, at, (float4)(pixel.x, 0, 0, 0));
  write_imagef(second, at, (float4)(pixel.y, 0, 0, 0));
}
