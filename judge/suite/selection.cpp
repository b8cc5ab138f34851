#include "suite/selection.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "formats/open.hpp"

namespace judge::suite {
namespace {

bool matches_glob(const std::string& glob, const std::string& name) {
  const auto matches = [&](const std::string& text) {
    return text == glob || ::fnmatch(glob.c_str(), text.c_str(), 0) == 0;
  };
  if (matches(name)) return true;
  for (std::size_t slash = name.find('/'); slash != std::string::npos; slash = name.find('/', slash + 1)) {
    if (matches(name.substr(0, slash)) || matches(name.substr(0, slash + 1))) return true;
  }
  return matches(name.substr(name.rfind('/') + 1));
}

Error nothing_matches(const Problem& problem, const std::string& glob) {
  std::vector<std::string> names;
  for (const Case& test : problem.cases) {
    if (!test.reference_only) {
      names.push_back(test.name);
    } else if (matches_glob(glob, test.name)) {
      return Error(fmt::format("the case {} is reference_only", test.name), "only `judge verify` runs it");
    }
  }
  const std::string message = fmt::format(
      "none of the {} in {} matches \"{}\"", count_of(names.size(), "case"),
      display_path(problem.cases_folder.empty() ? problem.folder : problem.cases_folder).string(), glob);
  if (const auto nearest = nearest_word(glob, names))
    return Error(message, fmt::format("did you mean {}?", *nearest));
  names.resize(std::min<std::size_t>(names.size(), 3));
  return Error(message, "the first are named " + join(names, ", "));
}

}  // namespace

Shard parse_shard(std::string_view text, const Location& where) {
  Shard shard{0, 0};
  const char* const end = text.data() + text.size();
  const char* slash = std::from_chars(text.data(), end, shard.number).ptr;
  const bool whole = slash != end && *slash == '/' && std::from_chars(slash + 1, end, shard.count).ptr == end;
  if (!whole || shard.number < 1 || shard.number > shard.count) {
    throw Error(where, fmt::format("\"{}\" is no shard", text), "write K/N with K from 1 to N, such as 2/4");
  }
  return shard;
}

std::vector<std::size_t> select_cases(const Problem& problem, const std::vector<std::string>& globs) {
  formats::require_cases(problem);
  std::vector<bool> chosen(problem.cases.size(), globs.empty());
  for (const std::string& glob : globs) {
    // A whole name means that case alone, though it may also be the last part of others.
    const bool is_name = std::any_of(problem.cases.begin(), problem.cases.end(),
                                     [&](const Case& test) { return test.name == glob; });
    bool matched = false;
    for (std::size_t i = 0; i < problem.cases.size(); ++i) {
      const Case& test = problem.cases[i];
      if (test.reference_only || !(is_name ? test.name == glob : matches_glob(glob, test.name))) continue;
      chosen[i] = matched = true;
    }
    if (!matched) throw nothing_matches(problem, glob);
  }

  std::vector<std::size_t> indices;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    if (chosen[i] && !problem.cases[i].reference_only) indices.push_back(i);
  }
  if (indices.empty()) {
    throw Error(fmt::format("every case of {} is reference_only", problem.name), "add one with `judge add`");
  }
  return indices;
}

}  // namespace judge::suite
