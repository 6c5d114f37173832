#include "clrun/memory.h"

#include "clrun/limits.h"

#include <memory>
#include <random>

namespace clregress {
namespace {

constexpr size_t guardBytes = 4096;
constexpr size_t pageBytes = 4096;
constexpr std::array<size_t, 3> origin{};

// A guard must not push a buffer over a limit that the buffer itself meets.
size_t roomForGuard(const cl::Device &device, size_t bytes) {
  size_t room = guardBytes;
  for (const cl_ulong limit : {device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
                               device.getInfo<CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE>()})
    if (bytes <= limit)
      room = std::min<size_t>(room, limit - bytes);
  return room;
}

} // namespace

Memory::Memory(const Session &session, const Variable &variable, bool guarded, size_t seed)
    : session(session), variable(variable) {
  const bool isBuffer =
      !variable.image || variable.image->kind.value == CL_MEM_OBJECT_IMAGE1D_BUFFER;
  if (guarded && isBuffer)
    guard.resize(roomForGuard(session.device.handle, variable.bytes()));
  std::mt19937 noise(seed);
  // Never 0 or 0xFF, the bytes that a stray write most often stores.
  std::ranges::generate(guard, [&] { return static_cast<std::byte>(0x80 + noise() % 0x7f); });

  const size_t size = variable.bytes() + guard.size();
  if (variable.hostPointer)
    hostStorage.resize(size + pageBytes);
  void *host = hostStorage.data();
  size_t space = hostStorage.size();
  // Page-aligned, so that drivers use the memory itself and not a copy.
  host = std::align(pageBytes, size, host, space);
  const cl_mem_flags flags = CL_MEM_READ_WRITE | (host != nullptr ? CL_MEM_USE_HOST_PTR : 0);
  if (isBuffer)
    buffer = cl::Buffer(session.context, flags, size, host);
  if (const auto &shape = variable.image) {
    try {
      createImage(*shape, isBuffer ? CL_MEM_READ_WRITE : flags, isBuffer ? nullptr : host);
    } catch (const cl::Error &) {
      checkRefusedImage(session, *shape);
      throw;
    }
  }
  if (!guard.empty())
    writeBuffer(variable.bytes(), guard);
}

void Memory::createImage(const Image &shape, cl_mem_flags flags, void *host) {
  std::ranges::copy(shape.size, region.begin());
  const cl::ImageFormat format(shape.order.value, shape.channel.value);
  const cl_mem_object_type kind = shape.kind.value;
  const auto [width, height, depth] = region;
  if (kind == CL_MEM_OBJECT_IMAGE2D) {
    image = cl::Image2D(session.context, flags, format, width, height, 0, host);
  } else if (kind == CL_MEM_OBJECT_IMAGE3D) {
    image = cl::Image3D(session.context, flags, format, width, height, depth, 0, 0, host);
  } else {
    cl_image_desc description{};
    description.image_type = kind;
    description.image_width = width;
    description.image_height = kind == CL_MEM_OBJECT_IMAGE2D_ARRAY ? height : 0;
    description.image_array_size = shape.size.size() > 1 ? shape.size.back() : 0;
    description.buffer = buffer();
    cl_int code = CL_SUCCESS;
    image = clCreateImage(session.context(), flags, &format, &description, host, &code);
    check(code, "clCreateImage");
  }
}

void Memory::writeBuffer(size_t offset, const Bytes &data) const {
  cl::Event event;
  session.queue.enqueueWriteBuffer(buffer, CL_TRUE, offset, data.size(), data.data(), nullptr,
                                   &event);
  finish(session.queue, event, "clEnqueueWriteBuffer");
}

Bytes Memory::readBuffer(size_t offset, size_t size) const {
  Bytes data(size);
  cl::Event event;
  if (!variable.hostPointer) {
    session.queue.enqueueReadBuffer(buffer, CL_TRUE, offset, size, data.data(), nullptr, &event);
    finish(session.queue, event, "clEnqueueReadBuffer");
    return data;
  }
  // Mapping is how programs see a host-pointer buffer.
  void *mapped =
      session.queue.enqueueMapBuffer(buffer, CL_TRUE, CL_MAP_READ, offset, size, nullptr, &event);
  finish(session.queue, event, "clEnqueueMapBuffer");
  std::copy_n(static_cast<const std::byte *>(mapped), size, data.begin());
  session.queue.enqueueUnmapMemObject(buffer, mapped, nullptr, &event);
  finish(session.queue, event, "clEnqueueUnmapMemObject");
  return data;
}

void Memory::write(const Bytes &data) const {
  if (buffer() != nullptr)
    return writeBuffer(0, data);
  cl::Event event;
  check(clEnqueueWriteImage(session.queue(), image(), CL_TRUE, origin.data(), region.data(), 0, 0,
                            data.data(), 0, nullptr, &event()),
        "clEnqueueWriteImage");
  finish(session.queue, event, "clEnqueueWriteImage");
}

Bytes Memory::read() const {
  if (buffer() != nullptr)
    return readBuffer(0, variable.bytes());
  Bytes data(variable.bytes());
  cl::Event event;
  check(clEnqueueReadImage(session.queue(), image(), CL_TRUE, origin.data(), region.data(), 0, 0,
                           data.data(), 0, nullptr, &event()),
        "clEnqueueReadImage");
  finish(session.queue, event, "clEnqueueReadImage");
  return data;
}

void Memory::checkGuard() const {
  if (guard.empty())
    return;
  const Bytes found = readBuffer(variable.bytes(), guard.size());
  const size_t intact = std::ranges::mismatch(guard, found).in1 - guard.begin();
  if (intact != guard.size())
    fail(Kind::Wrong, Cause::Overrun,
         "{0}[{1}] was written, past the end of '{0}', which has {2} elements", variable.name,
         variable.count + intact / variable.type.size, variable.count);
}

cl::Memory Memory::object(const std::optional<Slice> &slice) const {
  if (image() != nullptr)
    return image;
  if (!slice)
    return buffer;
  const cl_buffer_region part{slice->first * variable.type.size, slice->count * variable.type.size};
  return cl::Buffer(buffer).createSubBuffer(CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &part);
}

} // namespace clregress
