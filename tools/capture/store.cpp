#include "capture/store.h"

#include "capture/driver.h"
#include "capture/ledger.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

namespace capture {
namespace {

const std::string *storeFolder;

std::string pathOf(const std::string &name) { return *storeFolder + "/" + name; }

[[noreturn]] void failToWrite() {
  throw NotCaptured(std::string("the layer cannot write: ") + std::strerror(errno));
}

bool haveSameContent(const std::string &leftPath, const std::string &rightPath) {
  using File = std::unique_ptr<FILE, int (*)(FILE *)>;
  const File left(std::fopen(leftPath.c_str(), "rbe"), std::fclose);
  const File right(std::fopen(rightPath.c_str(), "rbe"), std::fclose);
  if (!left || !right)
    failToWrite();
  std::array<char, 1 << 13> leftBlock, rightBlock;
  for (size_t got = 1; got != 0;) {
    got = std::fread(leftBlock.data(), 1, leftBlock.size(), left.get());
    if (got != std::fread(rightBlock.data(), 1, rightBlock.size(), right.get()) ||
        std::memcmp(leftBlock.data(), rightBlock.data(), got) != 0)
      return false;
  }
  return true;
}

} // namespace

void setStoreFolder(const std::string &folder) { storeFolder = new std::string(folder); }

Draft::Draft()
    : path(pathOf("draft-" + std::to_string(takeSerial()))),
      file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) {
  if (file < 0)
    failToWrite();
}

Draft::~Draft() {
  close(file);
  unlink(path.c_str());
}

void Draft::append(std::string_view bytes) {
  hash = hash * 0x100000001b3 + std::hash<std::string_view>()(bytes);
  size += bytes.size();
  while (!bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR)
      failToWrite();
    bytes.remove_prefix(written < 0 ? 0 : written);
  }
}

// A launch can take the whole machine down.
void Draft::sync() const {
  if (fdatasync(file) != 0 && errno != EINVAL)
    failToWrite();
}

void Draft::keepAs(const std::string &name, bool mustOutliveTheMachine) {
  if (std::rename(path.c_str(), pathOf(name).c_str()) != 0)
    failToWrite();
  if (mustOutliveTheMachine)
    sync();
}

std::string Draft::keepByContent(uint64_t &newBytes) {
  std::string name = "data-" + std::to_string(hash);
  // The hash only finds a candidate.
  for (; renameat2(AT_FDCWD, path.c_str(), AT_FDCWD, pathOf(name).c_str(), RENAME_NOREPLACE) != 0;
       name += '+') {
    if (errno != EEXIST && access(pathOf(name).c_str(), F_OK) != 0) {
      keepAs(name, false); // on a file system without that flag
      break;
    }
    if (haveSameContent(path, pathOf(name)))
      return name;
  }
  newBytes += size;
  sync();
  return name;
}

void removeRecord(const std::string &name) { unlink(pathOf(name).c_str()); }

Record &Record::add(std::string_view key, const std::string &json) {
  members.append(members.empty() ? "\"" : ",\"").append(key).append("\":").append(json);
  return *this;
}

Record &Record::numbers(std::string_view key, const size_t *values, size_t count) {
  std::string list;
  for (size_t index = 0; values != nullptr && index < count; ++index)
    list.append(index == 0 ? "" : ",").append(std::to_string(values[index]));
  return add(key, "[" + list + "]");
}

Record &Record::bytes(std::string_view key, std::string_view value) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string hex = "\"";
  for (const unsigned char byte : value) {
    hex += digits[byte >> 4];
    hex += digits[byte & 15];
  }
  return add(key, hex + '"');
}

Record &Record::records(std::string_view key, const std::vector<Record> &values) {
  std::string list;
  for (const Record &value : values)
    list.append(list.empty() ? "" : ",").append(value.text());
  return add(key, "[" + list + "]");
}

void Record::save(const std::string &name, bool mustOutliveTheMachine) const {
  Draft draft;
  draft.append(text());
  draft.keepAs(name, mustOutliveTheMachine);
}

} // namespace capture
