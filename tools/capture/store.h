// The layer's files: data, once for each content, and records in JSON. capture/records.py reads
// them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace capture {

void setStoreFolder(const std::string &folder);

// A file that has no name until it is whole and on the disk.
class Draft {
public:
  Draft();
  Draft(const Draft &) = delete;
  ~Draft();

  void append(std::string_view bytes);
  void keepAs(const std::string &name, bool mustOutliveTheMachine);
  // Returns the name. `newBytes` grows unless that content was there already.
  std::string keepByContent(uint64_t &newBytes);

private:
  void sync() const;

  std::string path;
  int file;
  uint64_t size = 0, hash = 0;
};

void removeRecord(const std::string &name);

// A JSON object. Text is hexadecimal, since an application's need not be UTF-8.
class Record {
public:
  Record &number(std::string_view key, long long value) { return add(key, std::to_string(value)); }
  Record &numbers(std::string_view key, const size_t *values, size_t count);
  Record &bytes(std::string_view key, std::string_view value);
  Record &record(std::string_view key, const Record &value) { return add(key, value.text()); }
  Record &records(std::string_view key, const std::vector<Record> &values);
  [[nodiscard]] std::string text() const { return "{" + members + "}"; }
  void save(const std::string &name, bool mustOutliveTheMachine) const;

private:
  Record &add(std::string_view key, const std::string &json);

  std::string members;
};

} // namespace capture
