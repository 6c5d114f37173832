#include "clulp/batch.h"

#include "clulp/driver.h"
#include "clulp/kernel.h"
#include "clulp/score.h"
#include "support/files.h"
#include "support/process.h"

#include <map>

namespace clregress {
namespace {

enum class Progress { Pending, Answered, Abandoned };

// A trial's share of the memory that outlives a crash of the driver.
struct Slot {
  explicit Slot(const Trial &trial)
      : trial(trial), progress(2), values(2 * answerCount(trial.probe, *trial.inputs)) {}
  [[nodiscard]] Row *row(Via via) const { return trial.rows.at(static_cast<size_t>(via)); }
  [[nodiscard]] Progress &state(Via via) const { return progress[static_cast<size_t>(via)]; }
  [[nodiscard]] bool isPending(Via via) const {
    return row(via) != nullptr && state(via) == Progress::Pending;
  }
  [[nodiscard]] std::span<Bits> answers(Via via) const {
    const size_t count = values.span().size() / 2;
    return values.span().subspan(static_cast<size_t>(via) * count, count);
  }
  void abandon(Via via, const Failure &failure) const {
    state(via) = Progress::Abandoned;
    giveUp(*row(via), failure);
  }

  Trial trial;
  SharedArray<Progress> progress;
  SharedArray<Bits> values;
};
using Slots = std::span<const Slot>;

bool anyPending(Slots slots, Via via) {
  return std::any_of(slots.begin(), slots.end(),
                     [&](const Slot &slot) { return slot.isPending(via); });
}

std::string sourceOf(Slots slots) {
  std::string source(preamble(slots.front().trial.probe.type));
  for (const Slot &slot : slots)
    source += kernelSource(slot.trial.probe, *slot.trial.inputs);
  return source;
}

class Runner {
public:
  Runner(const Settings &settings, const std::filesystem::path &binaryFile)
      : settings(settings), binaryFile(binaryFile) {}

  // The answers are whole even so.
  std::optional<Failure> teardownFailure;

  void run(Slots slots) {
    try {
      std::filesystem::remove(binaryFile);
      runBothWays(slots);
    } catch (const Failure &failure) {
      rethrowUnlessFinding(failure);
      if (slots.size() > 1)
        return runParts(slots);
      for (const Via via : {Via::Source, Via::Binary})
        if (slots[0].isPending(via))
          slots[0].abandon(via, failure);
    }
  }

private:
  // By builtin, then by kernel. Halving would wait for a compiler that hangs many more times.
  void runParts(Slots slots) {
    const Builtin *last = slots.back().trial.probe.builtin;
    const bool oneBuiltin = slots.front().trial.probe.builtin == last;
    while (!slots.empty()) {
      size_t count = 1;
      while (!oneBuiltin && count < slots.size() &&
             slots[count].trial.probe.builtin == slots[0].trial.probe.builtin)
        ++count;
      run(slots.first(count));
      slots = slots.subspan(count);
    }
  }

  // Throws if the program as a whole fails.
  void runBothWays(Slots slots) {
    const std::string source = sourceOf(slots);
    const SharedArray<bool> saving(1);
    std::optional<Failure> noBinary;
    const auto needsSaving = [&] {
      return anyPending(slots, Via::Binary) && !noBinary && !exists(binaryFile);
    };
    while (anyPending(slots, Via::Source) || needsSaving()) {
      try {
        launchPending(slots, Via::Source, source, [&](Program &program) {
          saving[0] = needsSaving();
          if (saving[0])
            program.saveBinary(binaryFile);
          saving[0] = false;
        });
      } catch (const Failure &failure) {
        if (!std::exchange(saving[0], false))
          throw;
        noBinary = failure; // Which must not cost the rows that are built from source.
      }
    }
    if (noBinary)
      throw Failure(*noBinary);
    if (anyPending(slots, Via::Binary))
      launchPending(slots, Via::Binary, readFile(binaryFile), [](Program &) {});
  }

  void launchPending(Slots slots, Via via, const std::string &code,
                     const std::function<void(Program &)> &first) {
    const SharedArray<bool> launched(1);
    try {
      withProgram(settings, via, code, [&](Program &program) {
        first(program);
        for (const Slot &slot : slots) {
          if (!slot.isPending(via))
            continue;
          launched[0] = true;
          program.run(slot.trial.probe, *slot.trial.inputs, slot.answers(via));
          slot.state(via) = Progress::Answered;
        }
      });
    } catch (const Failure &failure) {
      if (failure.isInTeardown() && failure.kind != Kind::Internal) {
        teardownFailure = failure;
        return;
      }
      // Some drivers generate the whole program's code at the first launch, so a kernel is blamed
      // only once it has failed alone.
      if (slots.size() > 1 || !launched[0])
        throw;
      slots[0].abandon(via, failure);
    }
  }

  const Settings &settings;
  const std::filesystem::path &binaryFile;
};

} // namespace

void rethrowUnlessFinding(const Failure &failure) {
  if (failure.kind == Kind::Usage || failure.kind == Kind::Device || failure.kind == Kind::Internal)
    throw Failure(failure);
}

void giveUp(Row &row, const Failure &failure) {
  rethrowUnlessFinding(failure);
  if (failure.isInTeardown() && row.failed()) // The earlier failure says more.
    return;
  row.status = failure.kind == Kind::Build     ? Status::Build
               : failure.kind == Kind::Timeout ? Status::Timeout
                                               : Status::Crash;
  row.worst.reset();
  row.detail = failure.what();
}

void measureBatch(const Settings &settings, const MathMode &mode, std::span<const Trial> trials,
                  const std::filesystem::path &binaryFile) {
  const std::vector<Slot> slots(trials.begin(), trials.end());
  Runner runner(settings, binaryFile);
  runner.run(slots);
  std::filesystem::remove(binaryFile);

  std::map<std::pair<const Inputs *, size_t>, std::vector<Answers>> sharingReferences;
  for (const Slot &slot : slots) {
    const Probe &probe = slot.trial.probe;
    for (const Via via : {Via::Source, Via::Binary})
      if (slot.state(via) == Progress::Answered)
        sharingReferences[{slot.trial.inputs, probe.builtin->isGeometric() ? probe.width : 0}]
            .push_back({slot.row(via), slot.answers(via)});
  }
  for (const auto &[key, kernels] : sharingReferences)
    score(kernels, *key.first, mode);
  for (const Trial &trial : trials)
    for (Row *row : trial.rows)
      if (runner.teardownFailure && row != nullptr)
        giveUp(*row, *runner.teardownFailure);
}

} // namespace clregress
