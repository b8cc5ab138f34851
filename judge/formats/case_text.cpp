#include "formats/case_text.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/format_version.hpp"
#include "formats/yaml/quote.hpp"

namespace judge::formats {
namespace {

constexpr std::size_t largest_inline_text = 16 << 10;

std::string text_entry(std::string_view key, const std::string& bytes, const StoreInFile& store_in_file) {
  const bool would_gain_newline = key == "input" && !bytes.empty() && !bytes.ends_with('\n');
  if (store_in_file && (bytes.size() > largest_inline_text || would_gain_newline || !fits_in_yaml(bytes))) {
    return fmt::format("{}_file: {}\n", key, yaml_scalar(store_in_file(bytes)));
  }
  return fmt::format("{}: {}", key, yaml_text(bytes, 4));
}

}  // namespace

std::string case_as_yaml(const NewCase& test, const StoreInFile& store_in_file) {
  std::vector<std::string> entries;
  if (!test.name.empty()) entries.push_back(fmt::format("name: {}\n", yaml_scalar(test.name)));
  if (!test.note.empty()) entries.push_back(fmt::format("note: {}\n", yaml_scalar(printable(test.note))));
  if (test.is_call) {
    entries.push_back(fmt::format("args: {}\n", trim(test.input)));
    if (test.answer) entries.push_back(fmt::format("returns: {}\n", trim(*test.answer)));
    return "  - " + join(entries, "    ");
  }
  entries.push_back(text_entry("input", test.input, store_in_file));
  if (test.answer) entries.push_back(text_entry("output", *test.answer, store_in_file));
  return "  - " + join(entries, "    ");
}

std::string cases_as_yaml(const std::vector<NewCase>& cases) {
  std::string text = fmt::format("format: {}\ncases:\n", format_version);
  for (const NewCase& test : cases) text += case_as_yaml(test, nullptr);
  return text;
}

}  // namespace judge::formats
