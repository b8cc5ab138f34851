#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "input/search/enumerate.hpp"
#include "search/search.hpp"

namespace judge::search {

struct SourceOptions {
  std::optional<input::Description> description;
  std::optional<Tool> generator;  ///< In place of the description's random inputs.
  std::uint64_t seed = 1;
  SearchLimits limits;
  std::vector<const grade::BuiltSolution*> programs;  ///< Whose words become likely values.
  bool runs_known_cases = true;                       ///< Or else they are only edited.
  std::function<std::uint64_t()> largest_scale;  ///< That small inputs keep to, so that they are compared.
};

/// The inputs with which a failure is looked for. There must be a description or a generator.
std::unique_ptr<InputSource> inputs_for(const grade::Context& context, SourceOptions options);

/// What a user's generator prints for the seeds from `seed` on. An input that breaks the problem's
/// description is an Error.
class GeneratorInputs : public InputSource {
 public:
  GeneratorInputs(const grade::Context& context, Tool generator, std::uint64_t seed);
  std::optional<Candidate> draw(grade::Worker& worker, std::uint64_t run, const Corpus& kept) override;
  std::size_t patience() const override { return 200; }
  void report(SearchResult& result) override;

 private:
  const grade::Context& context_;
  Tool generator_;
  std::uint64_t seed_;
  std::mutex mutex_;
  std::map<std::uint64_t, Hash> first_inputs_;  ///< By run.
};

/// Every small input in order.
class ExhaustiveInputs : public InputSource {
 public:
  explicit ExhaustiveInputs(const input::Description& description) : enumerator_(description) {}
  std::optional<Candidate> draw(grade::Worker& worker, std::uint64_t run, const Corpus& kept) override;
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
