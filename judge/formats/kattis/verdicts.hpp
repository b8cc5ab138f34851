#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/solution.hpp"

namespace judge::formats::kattis {

/// The judge's verdicts for a word of submissions.yaml, a tag of DOMjudge or a folder's name; none if it is
/// unknown. The format has no MLE or OLE of its own: its judges report them as RTE or WA.
std::vector<Verdict> verdicts_named(std::string_view word);
/// "WA or TLE", for those words.
std::string label_for(const std::vector<std::string>& words);

/// The words after @EXPECTED_RESULTS@:, or the older @EXPECTED_SCORE@:, in the program's source.
std::vector<std::string> tagged_results(const fs::path& program);

}  // namespace judge::formats::kattis
