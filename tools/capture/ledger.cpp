#include "capture/ledger.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>

namespace capture {
namespace {

using Count = std::atomic<uint64_t>;
static_assert(Count::is_always_lock_free, "a lock would not hold across processes");

struct Row {
  Count key, count, first, last;
  std::array<char, 128> what;
  std::array<char, 96> why;
};

struct Ledger {
  Count processes, launches, serial, bytes;
  uint64_t byteLimit, kernelLimit;
  Count unlisted; // left out when no row was free
  uint64_t unused;
  std::array<Row, 16384> rows;
};

Ledger *ledger;

// Null if the table is too full.
Row *rowFor(uint64_t key, bool &isNew) {
  constexpr size_t longestSearch = 256;
  for (size_t step = 0; step < longestSearch; ++step) {
    Row &row = ledger->rows[(key + step) % ledger->rows.size()];
    uint64_t found = row.key;
    isNew = found == 0 && row.key.compare_exchange_strong(found, key | 1);
    if (isNew || found == (key | 1))
      return &row;
  }
  return nullptr;
}

bool addWithin(Count &count, uint64_t amount, uint64_t limit) {
  for (uint64_t now = count; amount <= limit && now <= limit - amount;)
    if (count.compare_exchange_weak(now, now + amount))
      return true;
  return false;
}

} // namespace

bool openLedger(const std::string &path) {
  const int file = open(path.c_str(), O_RDWR | O_CLOEXEC);
  if (file < 0)
    return false;
  flock(file, LOCK_SH); // lasts as long as the mapping, and so tells that this process lives
  struct stat status {};
  void *memory = fstat(file, &status) == 0 && status.st_size == sizeof(Ledger)
                     ? mmap(nullptr, sizeof(Ledger), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
                     : MAP_FAILED;
  close(file);
  if (memory == MAP_FAILED)
    return false;
  ledger = static_cast<Ledger *>(memory);
  ++ledger->processes;
  return true;
}

uint64_t takeLaunchNumber() { return ++ledger->launches; }
uint64_t launchesSoFar() { return ledger->launches; }
uint64_t takeSerial() { return ++ledger->serial; }

bool reserveBytes(uint64_t bytes) { return addWithin(ledger->bytes, bytes, ledger->byteLimit); }
void returnBytes(uint64_t bytes) { ledger->bytes -= bytes; }

bool takeTurn(uint64_t kernel) {
  bool isNew = false;
  Row *row = rowFor(kernel, isNew);
  return row == nullptr || addWithin(row->count, 1, ledger->kernelLimit);
}

void returnTurn(uint64_t kernel) {
  bool isNew = false;
  if (Row *row = rowFor(kernel, isNew))
    --row->count;
}

void noteLeftOut(std::string_view what, std::string_view why, uint64_t launch) {
  const std::hash<std::string_view> hash;
  bool isNew = false;
  Row *row = rowFor(hash(what) * 31 + hash(why), isNew);
  if (row == nullptr) {
    ++ledger->unlisted;
    return;
  }
  if (isNew) {
    what.copy(row->what.data(), row->what.size());
    why.copy(row->why.data(), row->why.size());
    row->first = launch;
  }
  row->last.store(launch, std::memory_order_relaxed);
  ++row->count;
}

} // namespace capture
