// Stands in for an application. Its first argument names a scene.
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define COUNT 64
#define SET(kernel, index, value) ok(clSetKernelArg(kernel, index, sizeof value, &value))

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static const char *const adding = "kernel void add(global int *x, int n) { *x += n; }";

static void ok(cl_int code) {
  if (code != CL_SUCCESS) {
    printf("error %d\n", code);
    exit(1);
  }
}

static cl_program compose(cl_context owner, const char *source) {
  return clCreateProgramWithSource(owner, 1, &source, NULL, NULL);
}

static cl_kernel first_kernel(cl_program program) {
  cl_kernel kernel;
  ok(clCreateKernelsInProgram(program, 1, &kernel, NULL));
  return kernel;
}

static cl_kernel build(cl_context owner, const char *source, const char *options) {
  cl_program program = compose(owner, source);
  ok(clBuildProgram(program, 0, NULL, options, NULL, NULL));
  cl_kernel kernel = first_kernel(program);
  clReleaseProgram(program);
  return kernel;
}

static cl_mem counting(cl_context owner, cl_mem_flags flags) {
  cl_int values[4096];
  for (int index = 0; index < 4096; ++index)
    values[index] = index;
  return clCreateBuffer(owner, flags | CL_MEM_COPY_HOST_PTR, sizeof values, values, NULL);
}

static void launch(cl_command_queue on, cl_kernel kernel, size_t size, cl_event *after,
                   cl_event *done) {
  ok(clEnqueueNDRangeKernel(on, kernel, 1, NULL, &size, NULL, after != NULL, after, done));
}

static cl_int first_of(cl_command_queue on, cl_mem buffer) {
  cl_int value;
  ok(clFinish(on));
  ok(clEnqueueReadBuffer(on, buffer, CL_TRUE, 0, sizeof value, &value, 0, NULL, NULL));
  return value;
}

static cl_mem prepare(cl_context owner, cl_kernel kernel, cl_int n) {
  cl_mem x = counting(owner, 0);
  SET(kernel, 0, x);
  SET(kernel, 1, n);
  return x;
}

// Launches a file's kernel, which takes a buffer and the launch's number.
static void from_file(const char *path, const char *options, int launches) {
  static char source[1 << 16];
  ok(fread(source, 1, sizeof source - 1, fopen(path, "rb")) == 0);
  cl_kernel kernel = build(context, source, options);
  cl_mem x = prepare(context, kernel, 0);
  for (cl_int n = 1; n <= launches; ++n) {
    SET(kernel, 1, n);
    launch(queue, kernel, COUNT, NULL, NULL);
  }
  printf("%d\n", first_of(queue, x));
}

static void every_argument(void) {
  cl_kernel kernel = build(
      context,
      "typedef struct { char tag; float scale; } Settings; typedef float real;\n"
      "kernel void all(global real *out, global const int *part, global const int *again,\n"
      "    global const int *same, Settings settings, local int *tile, global int *none,\n"
      "    read_only image2d_t from, sampler_t sampler, write_only image2d_t to) {\n"
      "  int i = get_global_id(0) - 8, l = get_local_id(0); tile[l] = part[i];\n"
      "  barrier(CLK_LOCAL_MEM_FENCE);\n"
      "  float4 pixel = read_imagef(from, sampler, (int2)(i - 1, 0));\n"
      "  out[i] = tile[3 - l] * settings.scale + settings.tag + pixel.x + again[i] - same[0];\n"
      "  write_imagef(to, (int2)(i, 1), pixel.wzyx); }",
      NULL);
  struct {
    cl_char tag;
    cl_float scale;
  } settings = {3, 0.1f};
  cl_uchar pixels[8 * 2 * 4];
  for (size_t index = 0; index < sizeof pixels; ++index)
    pixels[index] = 3 * index;
  const cl_image_format format = {CL_RGBA, CL_UNORM_INT8};
  const cl_image_desc shape = {CL_MEM_OBJECT_IMAGE2D, 8, 2};
  const cl_buffer_region region = {4096, 256};
  cl_mem out = clCreateBuffer(context, CL_MEM_WRITE_ONLY, 1000, NULL, NULL), none = NULL;
  cl_mem part =
      clCreateSubBuffer(counting(context, 0), 0, CL_BUFFER_CREATE_TYPE_REGION, &region, 0);
  cl_mem hidden = counting(context, CL_MEM_HOST_NO_ACCESS);
  cl_mem from = clCreateImage(context, CL_MEM_COPY_HOST_PTR, &format, &shape, pixels, NULL);
  cl_mem to = clCreateImage(context, CL_MEM_WRITE_ONLY, &format, &shape, NULL, NULL);
  cl_sampler sampler = clCreateSampler(context, 0, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST, 0);
  SET(kernel, 0, out);
  SET(kernel, 1, part);
  SET(kernel, 2, hidden);
  SET(kernel, 3, hidden);
  SET(kernel, 4, settings);
  ok(clSetKernelArg(kernel, 5, 16, NULL));
  SET(kernel, 6, none);
  SET(kernel, 7, from);
  SET(kernel, 8, sampler);
  SET(kernel, 9, to);
  const size_t offset = 8, global = 8, local = 4;
  ok(clEnqueueNDRangeKernel(queue, kernel, 1, &offset, &global, &local, 0, NULL, NULL));
  printf("%d\n", first_of(queue, out));
}

static void other_programs(void) {
  cl_program header = compose(context, "int twice(int n);");
  cl_program units[] = {compose(context,
                                "#include \"twice.h\"\nkernel void add(global int *x, int n) "
                                "{ *x += twice(n); }"),
                        compose(context, "int twice(int n) { return TWO * n; }")};
  const char *name = "twice.h";
  ok(clCompileProgram(units[0], 0, NULL, "", 1, &header, &name, NULL, NULL));
  ok(clCompileProgram(units[1], 0, NULL, "-DTWO=2", 0, NULL, NULL, NULL, NULL));
  cl_program linked = clLinkProgram(context, 0, NULL, "", 2, units, NULL, NULL, NULL);
  size_t size;
  ok(clGetProgramInfo(linked, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
  const unsigned char *binary = malloc(size);
  ok(clGetProgramInfo(linked, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL));
  cl_program loaded = clCreateProgramWithBinary(context, 1, &device, &size, &binary, NULL, NULL);
  ok(clBuildProgram(loaded, 0, NULL, "", NULL, NULL));
  for (int index = 0; index < 2; ++index) {
    cl_kernel kernel = first_kernel(index == 0 ? linked : loaded);
    cl_mem x = prepare(context, kernel, 5);
    ok(clEnqueueTask(queue, kernel, 0, NULL, NULL));
    printf("%d\n", first_of(queue, x));
  }
  printf("%d\n", clBuildProgram(compose(context, "kernel void"), 0, NULL, "", NULL, NULL));
}

static void large(void) {
  cl_kernel kernel = build(context, adding, "");
  prepare(context, kernel, 0);
  cl_mem x = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, 17 << 20, calloc(17, 1 << 20), NULL);
  SET(kernel, 0, x);
  launch(queue, kernel, 1, NULL, NULL);
}

static void shared_memory(void) {
  cl_kernel kernel = build(context, adding, "");
  prepare(context, kernel, 1);
  ok(clSetKernelArgSVMPointer(kernel, 0, clSVMAlloc(context, CL_MEM_READ_WRITE, 64, 0)));
  launch(queue, kernel, 1, NULL, NULL);
  prepare(context, kernel, 1);
  void *flag = clSVMAlloc(context, CL_MEM_SVM_FINE_GRAIN_BUFFER | CL_MEM_SVM_ATOMICS, 64, 0);
  launch(queue, kernel, 1, NULL, NULL);
  clSVMFree(context, flag);
  launch(queue, kernel, 1, NULL, NULL);
  ok(clFinish(queue));
}

static void part_twice(void) {
  cl_kernel kernel =
      build(context, "kernel void k(global int *a, global int *b) { ++*a, ++*b; }", "");
  const cl_buffer_region region = {4096, 8};
  cl_mem part =
      clCreateSubBuffer(counting(context, 0), 0, CL_BUFFER_CREATE_TYPE_REGION, &region, 0);
  SET(kernel, 0, part);
  SET(kernel, 1, part);
  launch(queue, kernel, 1, NULL, NULL);
}

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Atomic int callbacks;

static void launch_again(cl_event event, cl_int status, void *kernel) {
  pthread_mutex_lock(&lock);
  launch(queue, kernel, 1, NULL, NULL);
  pthread_mutex_unlock(&lock);
  ++callbacks;
}

// Each part would deadlock if the layer simply waited for its launch.
static void waits(void) {
  cl_kernel kernel = build(context, adding, "");
  cl_mem x = prepare(context, kernel, 1);
  cl_event gate = clCreateUserEvent(context, NULL), done;
  launch(queue, kernel, 1, &gate, &done);
  ok(clSetEventCallback(done, CL_COMPLETE, launch_again, kernel));
  pthread_mutex_lock(&lock);
  ok(clSetUserEventStatus(gate, CL_COMPLETE));
  launch(queue, kernel, 1, NULL, NULL);
  pthread_mutex_unlock(&lock);
  for (ok(clFlush(queue)); callbacks == 0;)
    usleep(1000);
  printf("%d\n", first_of(queue, x));

  cl_command_queue unordered =
      clCreateCommandQueue(context, device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, NULL);
  const cl_int hundred = 100;
  ok(clEnqueueWriteBuffer(queue, x, CL_FALSE, 0, sizeof hundred, &hundred, 0, NULL, &done));
  launch(unordered, kernel, 1, &done, NULL);
  ok(clFlush(queue));
  printf("%d\n", first_of(unordered, x));
}

static void *in_own_context(void *number) {
  cl_context own = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue on = clCreateCommandQueue(own, device, 0, NULL);
  cl_kernel kernel = build(own, adding, "");
  cl_mem x = prepare(own, kernel, (size_t)number);
  launch(on, kernel, 1, NULL, NULL);
  return (void *)(size_t)first_of(on, x);
}

static void threads(void) {
  pthread_t started[2];
  for (size_t index = 0; index < 2; ++index)
    pthread_create(&started[index], NULL, in_own_context, (void *)(index + 1));
  for (size_t index = 0; index < 2; ++index) {
    void *result;
    pthread_join(started[index], &result);
    printf("%zu\n", (size_t)result);
  }
}

int main(int count, char **words) {
  cl_platform_id platform;
  ok(clGetPlatformIDs(1, &platform, NULL));
  ok(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
  context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  queue = clCreateCommandQueue(context, device, 0, NULL);
  const struct {
    const char *name;
    void (*play)(void);
  } scenes[] = {{"every-argument", every_argument},
                {"other-programs", other_programs},
                {"shared-memory", shared_memory},
                {"waits", waits},
                {"threads", threads},
                {"large", large},
                {"part-twice", part_twice}};
  for (size_t index = 0; index < sizeof scenes / sizeof *scenes; ++index)
    if (strcmp(words[1], scenes[index].name) == 0)
      return scenes[index].play(), 0;
  from_file(words[1], count > 2 ? words[2] : "", count > 3 ? atoi(words[3]) : 1);
}
