#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "grade/grade_case.hpp"
#include "input/search/enumerate.hpp"
#include "search/time_shares.hpp"

namespace judge::search {

/// An input of a search, and how to make it again.
struct Candidate {
  Blob input;
  std::optional<std::uint64_t> seed;
  std::optional<input::Size> size;  ///< As `judge gen` takes it.
  std::uint64_t scale = 1;           ///< The size, or for other inputs a figure on about the same scale.
  std::size_t weight = 0;           ///< Of an enumerated input.
};

/// Where a search gets its inputs. Thread-safe.
class InputSource {
 public:
  virtual ~InputSource() = default;

  /// Nothing if there are no more. `easy_scale` is the most that the reference can do, which a source may
  /// keep to.
  virtual std::optional<Candidate> draw(grade::Worker& worker, std::uint64_t run, std::uint64_t easy_scale) = 0;
  /// Says how long an input took to draw and to try.
  virtual void record(const Candidate& /*draw*/, Duration /*time*/, bool /*was_repeat*/) {}
  /// Says that no run before this one will be asked for any more.
  virtual void release_before(std::uint64_t /*run*/) {}
  /// This many repeats in a row mean that it has nothing new to give.
  virtual std::size_t patience() const { return 5000; }
};

/// Random inputs from a description: tiny at first, then small and large in turn. Without `shares`, each
/// depends on nothing but the number of its run.
class RandomInputs : public InputSource {
 public:
  RandomInputs(input::Description description, std::uint64_t seed, std::optional<TimeShares> shares = {})
      : description_(std::move(description)), seed_(seed), shares_(std::move(shares)) {}
  std::optional<Candidate> draw(grade::Worker& worker, std::uint64_t run, std::uint64_t easy_scale) override;
  void record(const Candidate& draw, Duration time, bool was_repeat) override;

 private:
  input::Size size_for(std::uint64_t run);

  input::Description description_;
  std::uint64_t seed_;
  std::mutex mutex_;
  std::optional<TimeShares> shares_;
};

/// What a user's generator prints for the seeds from `seed` on. An input that breaks the problem's
/// description is an Error.
class GeneratorInputs : public InputSource {
 public:
  GeneratorInputs(const grade::Context& context, Tool generator, std::uint64_t seed);
  std::optional<Candidate> draw(grade::Worker& worker, std::uint64_t run, std::uint64_t easy_scale) override;
  std::size_t patience() const override { return 200; }

 private:
  const grade::Context& context_;
  Tool generator_;
  std::uint64_t seed_;
};

/// Every small input in order.
class ExhaustiveInputs : public InputSource {
 public:
  explicit ExhaustiveInputs(const input::Description& description) : enumerator_(description) {}
  std::optional<Candidate> draw(grade::Worker& worker, std::uint64_t run, std::uint64_t easy_scale) override;
  void release_before(std::uint64_t run) override;

  /// What the runs before `next_run` amount to.
  struct Covered {
    bool everything = false;
    std::size_t weight = 0;  ///< Every input up to it was among them.
    std::vector<input::Thinned> thinned;
  };
  Covered covered_before(std::uint64_t next_run);

 private:
  const input::Enumerated* input_of(std::uint64_t run);

  std::mutex mutex_;
  input::Enumerator enumerator_;
  std::uint64_t listed_ = 0;
  std::map<std::uint64_t, input::Enumerated> waiting_;
};

}  // namespace judge::search
