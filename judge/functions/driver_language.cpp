#include "functions/driver_language.hpp"

#include <fmt/format.h>

#include <algorithm>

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

bool Call::uses(Kind kind) const {
  return signature.result.kind == kind ||
         std::any_of(signature.parameters.begin(), signature.parameters.end(),
                     [&](const Parameter& parameter) { return parameter.type.kind == kind; });
}

bool Call::lacks(Kind node) const {
  const std::string name = to_string(Type{node, 0});
  return (uses(node) || file.tokens.contain({name})) && !file.defines_type(name);
}

std::string Call::types_as_literals() const {
  std::vector<std::string> parameters;
  parameters.reserve(signature.parameters.size());
  for (const Parameter& each : signature.parameters)
    parameters.push_back(string_literal(to_string(each.type)));
  return fmt::format("[{}], {}, {}", join(parameters, ", "), string_literal(to_string(signature.result)),
                     signature.changed_index());
}

void blank_out(std::string& text, const Lexeme& first, const Lexeme& last) {
  for (std::size_t at = first.offset; at < last.offset + last.text.size(); ++at) {
    if (text[at] != '\n') text[at] = ' ';
  }
}

}  // namespace judge::functions
