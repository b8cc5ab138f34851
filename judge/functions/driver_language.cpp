#include "functions/driver_language.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace judge::functions {

SourceFile::SourceFile(fs::path location, std::string source, program::Family family)
    : path(std::move(location)),
      text(std::move(source)),
      tokens(text, family),
      definitions(find_definitions(tokens, family)) {}

const Definition* SourceFile::find(std::string_view name) const {
  const auto found = std::find_if(definitions.begin(), definitions.end(),
                                  [&](const Definition& definition) { return definition.name == name; });
  return found == definitions.end() ? nullptr : &*found;
}

const Definition* SourceFile::find_method(std::string_view scope, std::string_view name,
                                          std::size_t arguments) const {
  const auto score = [&](const Definition& each) {
    if (!each.is_in(scope) || !same_name(each.name, name)) return 0;
    const bool fits = each.fewest_arguments <= arguments && arguments <= each.most_arguments;
    return 1 + (fits ? 4 : 0) + (each.name == name ? 2 : 0) + (each.name.starts_with('_') ? 0 : 1);
  };
  const auto best = std::max_element(
      definitions.begin(), definitions.end(),
      [&](const Definition& left, const Definition& right) { return score(left) < score(right); });
  return best == definitions.end() || score(*best) == 0 ? nullptr : &*best;
}

bool SourceFile::defines_type(std::string_view name) const {
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const bool is_declared = tokens[index - 1].is_any_of({"class", "struct", "record", "package"});
    // In C++, `struct ListNode* head` only uses the type.
    if (is_declared && tokens[index].text == name && tokens[index + 1].text != "*") return true;
  }
  return find(name) != nullptr;
}

bool SourceFile::prints_with(std::initializer_list<std::string_view> words) const {
  return tokens.contain_any_of(words) && !defines_type("Solution");
}

bool Call::lacks(Kind node) const {
  const std::string name = to_string(Type{node, 0});
  return (signature.uses(node) || file.tokens.contain({name})) && !file.defines_type(name);
}

std::string Call::types_as_literals() const {
  std::vector<std::string> parameters;
  parameters.reserve(signature.parameters.size());
  for (const Parameter& each : signature.parameters)
    parameters.push_back(string_literal(to_string(each.type)));
  return fmt::format("[{}], {}, {}", join(parameters, ", "), string_literal(to_string(signature.result)),
                     signature.changed_index());
}

const DriverLanguage* driver_language_of(std::string_view language, const fs::path& file) {
  const DriverLanguage* by_extension = nullptr;
  for (const DriverLanguage* known :
       {&cpp_driver, &java_driver, &javascript_driver, &perl_driver, &python_driver, &rust_driver}) {
    if (language == known->name) return known;
    if (language != "executable" && file.extension() == known->extension) by_extension = known;
  }
  return by_extension;
}

std::string read_solution(const fs::path& file) {
  std::string text = with_lf_endings(read_text(file));
  const std::size_t begin = text.find("@lc code=begin");
  const std::size_t end = text.find("@lc code=end", begin);
  if (end == std::string::npos || text.find('\n', begin) > end) return text;
  text.resize(text.rfind('\n', end) + 1);
  const std::size_t start = text.find('\n', begin);
  const auto lines = std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(start), '\n');
  return std::string(static_cast<std::size_t>(lines), '\n') + text.substr(start);
}

void blank_out(std::string& text, const Lexeme& first, const Lexeme& last) {
  for (std::size_t at = first.offset; at < last.offset + last.text.size(); ++at) {
    if (text[at] != '\n') text[at] = ' ';
  }
}

}  // namespace judge::functions
