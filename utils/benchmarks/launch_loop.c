// launch_loop BATCHES ELEMENTS: launches one kernel over and over, for capture_overhead.py.
// Prints the seconds of a launch in the median batch, and its peak of resident KiB.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#define BATCH 20

static int compare(const void *left, const void *right) {
  return (*(double *)left > *(double *)right) - (*(double *)left < *(double *)right);
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(int count, char **words) {
  if (count != 3)
    return 2;
  const cl_int batches = atoi(words[1]), zero = 0;
  const size_t elements = atol(words[2]), bytes = elements * sizeof(cl_int);
  const char *source = "kernel void add(global int *x, int n) { x[get_global_id(0)] ^= n; }";
  cl_platform_id platform;
  cl_device_id device;
  clGetPlatformIDs(1, &platform, NULL);
  clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  clBuildProgram(program, 0, NULL, "", NULL, NULL);
  cl_kernel kernel = clCreateKernel(program, "add", NULL);
  cl_mem x = clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, NULL, NULL);
  clEnqueueFillBuffer(queue, x, &zero, sizeof zero, 0, bytes, 0, NULL, NULL);
  double *seconds = calloc(batches, sizeof *seconds);
  for (cl_int batch = 0; batch < batches; ++batch) {
    const double start = now();
    for (cl_int n = 0; n < BATCH; ++n)
      if (clSetKernelArg(kernel, 0, sizeof x, &x) || clSetKernelArg(kernel, 1, sizeof n, &n) ||
          clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &elements, NULL, 0, NULL, NULL))
        return 1;
    clFinish(queue);
    seconds[batch] = now() - start;
  }
  qsort(seconds, batches, sizeof *seconds, compare);
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  printf("%g %ld\n", seconds[batches / 2] / BATCH, usage.ru_maxrss);
}
