#include "capture/snapshot.h"

#include <algorithm>
#include <memory>

namespace capture {
namespace {

// Data goes to the disk in pieces, so that the layer's memory does not grow with it.
constexpr size_t pieceBytes = 1 << 20;

template <typename Value> Value fact(cl_mem memory, cl_mem_info name) {
  return ask<Value>(driver.clGetMemObjectInfo, memory, name);
}

} // namespace

Memory::Memory(cl_mem handle)
    : handle(handle), type(fact<cl_mem_object_type>(handle, CL_MEM_TYPE)),
      flags(fact<cl_mem_flags>(handle, CL_MEM_FLAGS)) {
  const auto size = [&](cl_image_info name) {
    return ask<size_t>(driver.clGetImageInfo, handle, name);
  };
  if (type == CL_MEM_OBJECT_BUFFER) {
    region[0] = fact<size_t>(handle, CL_MEM_SIZE);
  } else {
    elementBytes = size(CL_IMAGE_ELEMENT_SIZE);
    region[0] = size(CL_IMAGE_WIDTH);
    if (type == CL_MEM_OBJECT_IMAGE1D_ARRAY)
      region[1] = size(CL_IMAGE_ARRAY_SIZE);
    else if (type != CL_MEM_OBJECT_IMAGE1D && type != CL_MEM_OBJECT_IMAGE1D_BUFFER)
      region[1] = size(CL_IMAGE_HEIGHT);
    if (type == CL_MEM_OBJECT_IMAGE2D_ARRAY || type == CL_MEM_OBJECT_IMAGE3D)
      region[2] = size(type == CL_MEM_OBJECT_IMAGE3D ? CL_IMAGE_DEPTH : CL_IMAGE_ARRAY_SIZE);
  }
  if (bytes() == 0)
    throw NotCaptured("the driver does not tell the size of a memory object");
}

Record Memory::record() const {
  cl_mem root = handle;
  size_t offset = 0;
  while (auto *parent = fact<cl_mem>(root, CL_MEM_ASSOCIATED_MEMOBJECT)) {
    offset += fact<size_t>(root, CL_MEM_OFFSET);
    root = parent;
  }
  Record record;
  record.number("handle", reinterpret_cast<intptr_t>(handle))
      .number("root", reinterpret_cast<intptr_t>(root))
      .number("offset", offset)
      .number("size", bytes())
      .number("flags", flags);
  if (type != CL_MEM_OBJECT_BUFFER) {
    const auto format = ask<cl_image_format>(driver.clGetImageInfo, handle, CL_IMAGE_FORMAT);
    record.record("image", Record()
                               .number("kind", type)
                               .number("order", format.image_channel_order)
                               .number("channel", format.image_channel_data_type)
                               .numbers("region", region.data(), region.size()));
  }
  return record;
}

void Memory::read(cl_command_queue queue, cl_mem staging, Triple origin, Triple part,
                  char *to) const {
  const bool isBuffer = type == CL_MEM_OBJECT_BUFFER;
  const size_t size = elementBytes * part[0] * part[1];
  if (staging != nullptr) {
    check(isBuffer ? driver.clEnqueueCopyBuffer(queue, handle, staging, origin[0], 0, size, 0,
                                                nullptr, nullptr)
                   : driver.clEnqueueCopyImageToBuffer(queue, handle, staging, origin.data(),
                                                       part.data(), 0, 0, nullptr, nullptr),
          "copy");
    check(driver.clFinish(queue), "clFinish");
  }
  if (staging != nullptr || isBuffer)
    check(driver.clEnqueueReadBuffer(queue, staging != nullptr ? staging : handle, CL_TRUE,
                                     staging != nullptr ? 0 : origin[0], size, to, 0, nullptr,
                                     nullptr),
          "clEnqueueReadBuffer");
  else
    check(driver.clEnqueueReadImage(queue, handle, CL_TRUE, origin.data(), part.data(), 0, 0, to, 0,
                                    nullptr, nullptr),
          "clEnqueueReadImage");
}

std::string Memory::save(cl_command_queue queue, uint64_t &newBytes) const {
  const size_t columns = std::min(region[0], pieceBytes / elementBytes);
  const size_t rows = std::min(region[1], pieceBytes / elementBytes / columns);
  std::string piece(elementBytes * columns * rows, '\0');
  std::unique_ptr<_cl_mem, cl_int (*)(cl_mem)> staging(nullptr, driver.clReleaseMemObject);
  if ((flags & (CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_WRITE_ONLY)) != 0) {
    cl_int code = CL_SUCCESS;
    staging.reset(driver.clCreateBuffer(fact<cl_context>(handle, CL_MEM_CONTEXT), CL_MEM_READ_WRITE,
                                        piece.size(), nullptr, &code));
    check(code, "clCreateBuffer");
  }
  Draft draft;
  for (size_t z = 0; z < region[2]; ++z)
    for (size_t y = 0; y < region[1]; y += rows)
      for (size_t x = 0; x < region[0]; x += columns) {
        const Triple part{std::min(columns, region[0] - x), std::min(rows, region[1] - y), 1};
        read(queue, staging.get(), {x, y, z}, part, piece.data());
        draft.append({piece.data(), elementBytes * part[0] * part[1]});
      }
  return draft.keepByContent(newBytes);
}

} // namespace capture
