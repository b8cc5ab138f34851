#pragma once

#include <cstddef>
#include <cstdint>

#include <optional>
#include <string>
#include <vector>

#include "base/observer.hpp"
#include "formats/case_writer.hpp"
#include "grade/grade_case.hpp"
#include "input/search/enumerate.hpp"

namespace judge::commands::gen {

struct GenRequest {
  Written overrides;
  std::uint64_t seed = 1;           ///< Of the first input; each further one takes the next.
  std::optional<input::Size> size;  ///< By default the sizes rise.
  std::optional<std::size_t> count;
  bool exhaustive = false;

  fs::path folder;  ///< For .in and .ans files, unless empty.
  bool save = false;
  std::string name;
};

class GenObserver : public Observer {
 public:
  using Observer::Observer;

  /// Is offered each input in order, unless they are written or saved. One that it does not take stays in the
  /// result.
  virtual bool take_input(std::size_t /*position*/, const std::string& /*text*/) { return false; }
};

struct GeneratedInput {
  std::optional<std::uint64_t> seed;  ///< Both are absent for an enumerated input.
  std::optional<input::Size> size;
  std::size_t bytes = 0;
  std::optional<std::string> text;
  std::vector<std::string> shortfalls;  ///< "n is only 14, though it may reach 50000"
  fs::path file;
  fs::path answer_file;
  std::optional<formats::SavedCase> saved;
};

/// What an enumeration has covered.
struct EnumerationEnd {
  bool complete = false;
  std::size_t finished_weight = 0;
  std::vector<input::Thinned> thinned;
};

struct GenResult {
  std::string problem;
  std::vector<GeneratedInput> inputs;
  std::string reference;  ///< Empty if no answers were made.
  std::optional<EnumerationEnd> enumeration;
};

/// Makes inputs and runs nothing.
GenResult generate_inputs(const Problem& problem, const GenRequest& request, GenObserver& observer);
/// Makes inputs, with the reference's answers if there is one, and writes them to files or saves them.
GenResult generate_cases(const grade::Context& context, const GenRequest& request, Observer& observer);

}  // namespace judge::commands::gen
