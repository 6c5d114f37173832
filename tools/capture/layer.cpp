// An OpenCL layer that records an application's launches for `clregress capture`, which sets its
// variables and turns the records into tests.
#include "capture/launch.h"
#include "capture/ledger.h"
#include "capture/objects.h"
#include "capture/pause.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace {

cl_icd_dispatch hooks;

const char *environment(const char *name) {
  const char *value = std::getenv(name);
  return value == nullptr ? "" : value;
}

} // namespace

// The parameters' names are those of Khronos's header.
extern "C" {

cl_int clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                   cl_uint *num_entries_ret, const cl_icd_dispatch **layer_dispatch_ret) {
  using namespace capture;
  // A second loader in the process, or a second mention of the layer, would make it call itself.
  if (hooks.clGetPlatformIDs != nullptr)
    return CL_INVALID_OPERATION;
  *num_entries_ret = std::min<cl_uint>(num_entries, sizeof hooks / sizeof(void *));
  std::memcpy(&driver, target_dispatch, *num_entries_ret * sizeof(void *));
  hooks = driver;
  *layer_dispatch_ret = &hooks;
  const std::string folder = environment("CLCAPTURE_FOLDER");
  if (folder.empty() || !openLedger(folder + "/ledger"))
    return CL_SUCCESS;
  setStoreFolder(folder);
  hookPrograms(hooks);
  hookObjects(hooks);
  hookWaits(hooks);
  hookLaunches(hooks, environment("CLCAPTURE_KERNELS"), environment("CLCAPTURE_LAUNCHES"));
  return CL_SUCCESS;
}
}
