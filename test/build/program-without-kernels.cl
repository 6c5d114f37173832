// A program without a kernel crashes the compiler, or fails to build.
//
// Report: https://github.com/intel/compute-runtime/issues/153
// Report: https://github.com/diku-dk/futhark/issues/241
// Driver: Intel IGC of 2019, Kaby Lake, through the offline compiler ocloc
// Driver: Apple, Mac GPUs of 2016
// Driver: Clover 22.3 on llvmpipe
// Seen: crash
// Seen: build failure: No OpEntryPoint instruction was found
// Quality: the first build is empty, and C99 6.9 asks for at least one declaration
//
// No error of clBuildProgram applies to a program that defines no kernel. Intel's compiler crashed
// on a source of one newline; Apple's failed the build for want of a kernel, as Clover does. The
// first build has nothing left after preprocessing, and the second has one ordinary function.
//
// RUN: %clrun %s --build-only
// RUN: %clrun %s --options=-DWITH_FUNCTION --build-only

#ifdef WITH_FUNCTION
int twice(int x) { return 2 * x; }
#endif
