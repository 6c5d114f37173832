// What the layer knows of each object of one kind, for as long as the application holds it.
#pragma once

#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

namespace capture {

template <typename Handle, typename Facts> class Registry {
public:
  Handle add(Handle handle, Facts facts) {
    const std::lock_guard lock(mutex);
    if (handle != nullptr)
      entries.insert_or_assign(handle, Entry{1, std::move(facts)});
    return handle;
  }

  void retain(Handle handle) {
    const std::lock_guard lock(mutex);
    if (const auto found = entries.find(handle); found != entries.end())
      ++found->second.references;
  }

  // Before the driver's own release, after which another thread may get the same handle.
  void release(Handle handle) {
    const std::lock_guard lock(mutex);
    if (const auto found = entries.find(handle);
        found != entries.end() && --found->second.references == 0)
      entries.erase(found);
  }

  template <typename Visit> void with(Handle handle, Visit visit) {
    const std::lock_guard lock(mutex);
    if (const auto found = entries.find(handle); found != entries.end())
      visit(found->second.facts);
  }

  template <typename Visit> void forEach(Visit visit) {
    const std::lock_guard lock(mutex);
    for (auto &[handle, entry] : entries)
      visit(handle, entry.facts);
  }

  std::optional<Facts> find(Handle handle) {
    std::optional<Facts> copy;
    with(handle, [&](const Facts &facts) { copy = facts; });
    return copy;
  }

private:
  struct Entry {
    size_t references;
    Facts facts;
  };
  std::mutex mutex;
  std::unordered_map<Handle, Entry> entries;
};

// Follows the application's references through these two entries of the dispatch table.
#define COUNT_REFERENCES(registry, Kind)                                                           \
  hooks.clRetain##Kind = [](auto handle) {                                                         \
    (registry).retain(handle);                                                                     \
    return driver.clRetain##Kind(handle);                                                          \
  };                                                                                               \
  hooks.clRelease##Kind = [](auto handle) {                                                        \
    (registry).release(handle);                                                                    \
    return driver.clRelease##Kind(handle);                                                         \
  }

} // namespace capture
