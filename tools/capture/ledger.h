// Counts that all of the application's processes share. They are in a mapped file, so they cost no
// system call and outlive a crash. capture/ledger.py makes and reads that file.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace capture {

bool openLedger(const std::string &path);

// From 1.
uint64_t takeLaunchNumber();
uint64_t launchesSoFar();
// For the names of files.
uint64_t takeSerial();

// Counts against the limit on disk use, if they fit.
bool reserveBytes(uint64_t bytes);
void returnBytes(uint64_t bytes);

// Counts against the limit for each kernel, if one more fits. `kernel` is a hash.
bool takeTurn(uint64_t kernel);
void returnTurn(uint64_t kernel);

// `launch` is 0 for what is no launch.
void noteLeftOut(std::string_view what, std::string_view why, uint64_t launch);

} // namespace capture
