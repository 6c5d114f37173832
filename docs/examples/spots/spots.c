// Counts the bright spots of a made-up picture. Run it in the folder that holds its kernels.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

enum { BLOCKS = 64 * 64, PIXELS = 4 * BLOCKS };

static cl_int status;
static cl_context context;
static cl_command_queue queue;
static cl_program program;

static void check(cl_int code, const char *what) {
  if (code != CL_SUCCESS) {
    fprintf(stderr, "spots: cannot %s: error %d\n", what, code);
    exit(1);
  }
}

static void start(void) {
  static char text[1 << 16];
  FILE *file = fopen("kernels.ocl", "r");
  check(!file || !fread(text, 1, sizeof text - 1, file), "read kernels.ocl");
  fclose(file);
  cl_platform_id platform;
  cl_device_id device;
  check(clGetPlatformIDs(1, &platform, NULL), "find a platform");
  check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL), "find a device");
  context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  check(status, "create a context");
  queue = clCreateCommandQueue(context, device, 0, &status);
  check(status, "create a queue");
  program = clCreateProgramWithSource(context, 1, (const char *[]){text}, NULL, &status);
  check(status, "create the program");
  check(clBuildProgram(program, 1, &device, "-I.", NULL, NULL), "build the kernels");
}

static cl_mem zeros(size_t count) {
  static cl_int none[PIXELS];
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, 4 * count, none, &status);
  check(status, "create a buffer");
  return buffer;
}

// Each kernel takes its buffers first, and then its numbers.
static void launch(const char *name, size_t items, int buffer_count, const cl_mem *buffers,
                   int number_count, const cl_int *numbers) {
  cl_kernel kernel = clCreateKernel(program, name, &status);
  check(status, "create a kernel");
  for (int at = 0; at < buffer_count; at++)
    check(clSetKernelArg(kernel, at, sizeof(cl_mem), &buffers[at]), "pass a buffer");
  for (int at = 0; at < number_count; at++)
    check(clSetKernelArg(kernel, buffer_count + at, sizeof(cl_int), &numbers[at]), "pass a number");
  check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, NULL), "launch");
  check(clFinish(queue), "finish");
  clReleaseKernel(kernel);
}

int main(void) {
  start();
  cl_mem picture = zeros(PIXELS), spots = zeros(BLOCKS), total = zeros(1);
  launch("paint", PIXELS, 1, &picture, 0, NULL);
  launch("brighten", PIXELS, 1, &picture, 1, (cl_int[]){110});
  for (cl_int corner = 0; corner < 4; corner++) {
    launch("contrast", BLOCKS, 2, (cl_mem[]){picture, spots}, 2, (cl_int[]){corner, BLOCKS});
    launch("count", BLOCKS, 2, (cl_mem[]){spots, total}, 1, (cl_int[]){400});
  }
  cl_int found;
  check(clEnqueueReadBuffer(queue, total, CL_TRUE, 0, sizeof found, &found, 0, NULL, NULL), "read");
  printf("%d bright spots\n", found);
  return 0;
}
