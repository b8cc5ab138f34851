#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "input/infer/infer.hpp"

namespace judge::input::infer {

inline Draft draft_from(const std::string& statement, const std::vector<std::string>& samples = {}) {
  Evidence evidence{statement};
  for (const std::string& text : samples)
    evidence.samples.push_back({std::to_string(evidence.samples.size() + 1) + ".in", text});
  return infer_description(evidence);
}

/// On one line, without comments.
inline std::string short_form_of(const Draft& draft) {
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(draft.description)) {
    if (!line.starts_with('#')) lines.emplace_back(judge::trim(line.substr(0, line.find("  # guessed"))));
  }
  return replace_all(replace_all(replace_all(join(lines, "; "), "{;", "{"), "; }", " }"), "; |", " |");
}

/// The short form, or what keeps the draft from being exact.
inline std::string exactly(const std::string& statement, const std::vector<std::string>& samples = {}) {
  const Draft draft = draft_from(statement, samples);
  return draft.is_exact() ? short_form_of(draft) : "not exact: " + draft.description;
}

}  // namespace judge::input::infer
