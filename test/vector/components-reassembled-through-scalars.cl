// A float4 built from scalar copies of the components of a float3 is wrong.
//
// Report: https://github.com/hpe-cct/cct-core/commit/cecdf63e44b7
// Driver: NVIDIA, 2016 or earlier
// Seen: unknown
//
// A comment in VectorFieldToColorFieldHyperKernel.scala gives the failing form: x, y and z go into
// three variables, which then make up a vector literal. Naming the components in the literal itself
// works; how the other form fails is not said. As in that library's generated code, the float3
// comes from three planes, and the pixel gets its alpha again and goes to an 8-bit image. Each
// input is a multiple of 1/255 to within rounding, so the channel's byte is certain.
//
// REQUIRES: images, opencl-c-1.1
// RUN: %clrun %s --global 2 --in planes:float=0.2,0.4,0.6,0.8,1,0 --out pixels:uchar4[2] \
// RUN:   --image pixels=2d,2x1,RGBA,UNORM_INT8 | FileCheck %s
// CHECK: pixels[0] = (51, 153, 255, 255)
// CHECK: pixels[1] = (102, 204, 0, 255)

kernel void planes_to_pixels(global const float *planes, write_only image2d_t pixels) {
  int i = get_global_id(0), n = get_global_size(0);
  float3 colour = (float3)(planes[i], planes[n + i], planes[2 * n + i]);
  float red = colour.x;
  float green = colour.y;
  float blue = colour.z;
  float4 pixel = (float4)(red, green, blue, 1.0f);
  pixel.w = 1.0f;
  write_imagef(pixels, (int2)(i, 0), pixel);
}
