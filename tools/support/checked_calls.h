// The C++ bindings drop the status of each release and of some queries, and do not name a retain
// that fails. These macros, which must come before the bindings, put a check around those calls.
#pragma once

#include <CL/opencl.h>

#include <functional>

namespace clregress {

// Throws cl::Error unless the call succeeded.
cl_int check(cl_int code, const char *call);

// A destructor cannot throw, so runOnDriver reports a failed release when its job ends.
cl_int release(std::function<cl_int()> action, const char *call);

} // namespace clregress

#define CLREGRESS_CHECK(call, ...) clregress::check(call(__VA_ARGS__), #call)
#define CLREGRESS_RELEASE(call, object) clregress::release([=] { return call(object); }, #call)

#define clGetContextInfo(...) CLREGRESS_CHECK(clGetContextInfo, __VA_ARGS__)
#define clGetDeviceInfo(...) CLREGRESS_CHECK(clGetDeviceInfo, __VA_ARGS__)
#define clGetPlatformInfo(...) CLREGRESS_CHECK(clGetPlatformInfo, __VA_ARGS__)
#define clRetainCommandQueue(...) CLREGRESS_CHECK(clRetainCommandQueue, __VA_ARGS__)
#define clRetainContext(...) CLREGRESS_CHECK(clRetainContext, __VA_ARGS__)
#define clRetainDevice(...) CLREGRESS_CHECK(clRetainDevice, __VA_ARGS__)
#define clRetainEvent(...) CLREGRESS_CHECK(clRetainEvent, __VA_ARGS__)
#define clRetainKernel(...) CLREGRESS_CHECK(clRetainKernel, __VA_ARGS__)
#define clRetainMemObject(...) CLREGRESS_CHECK(clRetainMemObject, __VA_ARGS__)
#define clRetainProgram(...) CLREGRESS_CHECK(clRetainProgram, __VA_ARGS__)
#define clRetainSampler(...) CLREGRESS_CHECK(clRetainSampler, __VA_ARGS__)
#define clReleaseCommandQueue(object) CLREGRESS_RELEASE(clReleaseCommandQueue, object)
#define clReleaseContext(object) CLREGRESS_RELEASE(clReleaseContext, object)
#define clReleaseDevice(object) CLREGRESS_RELEASE(clReleaseDevice, object)
#define clReleaseEvent(object) CLREGRESS_RELEASE(clReleaseEvent, object)
#define clReleaseKernel(object) CLREGRESS_RELEASE(clReleaseKernel, object)
#define clReleaseMemObject(object) CLREGRESS_RELEASE(clReleaseMemObject, object)
#define clReleaseProgram(object) CLREGRESS_RELEASE(clReleaseProgram, object)
#define clReleaseSampler(object) CLREGRESS_RELEASE(clReleaseSampler, object)
