#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/observer.hpp"
#include "formats/case_writer.hpp"
#include "functions/examples.hpp"

namespace judge::commands::add {

/// A pasted page of LeetCode, or only its examples.
struct Page {
  std::string text;
  std::vector<functions::Example> examples;
};

struct AddedPage {
  std::string problem;
  std::vector<formats::SavedCase> saved;
  fs::path statement;  ///< Empty unless the page was kept.
};

/// Nothing if the text has no examples, or if they may be those of a whole program.
std::optional<Page> read_page(const Problem& problem, std::string_view bytes);
/// Saves each example as a case, the page as the statement, and the comparison that the page asks for.
AddedPage add_page(const Problem& problem, const Page& page, const formats::NewCase& labels,
                   Observer& observer);

}  // namespace judge::commands::add
