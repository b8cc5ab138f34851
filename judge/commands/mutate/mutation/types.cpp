#include <array>
#include <optional>

#include "commands/mutate/mutation/code.hpp"

namespace judge::commands::mutate::mutation {
namespace {

struct Narrowing {
  program::Family family;
  std::string_view wide;
  std::string_view narrow;
  bool is_64_bits = true;
};

constexpr std::array<Narrowing, 16> narrowings = {{
    {program::Family::c, "long", "int"},
    {program::Family::c, "ll", "int"},
    {program::Family::c, "int64_t", "int32_t"},
    {program::Family::c, "uint64_t", "uint32_t"},
    {program::Family::c, "__int128", "long long", false},
    {program::Family::c, "double", "float", false},
    {program::Family::c, "int", "short", false},
    {program::Family::java, "long", "int"},
    {program::Family::java, "Long", "Integer"},
    {program::Family::java, "nextLong", "nextInt"},
    {program::Family::java, "parseLong", "parseInt"},
    {program::Family::rust, "i64", "i32"},
    {program::Family::rust, "u64", "u32"},
    {program::Family::rust, "i128", "i64", false},
    {program::Family::rust, "i32", "i16", false},
    {program::Family::rust, "f64", "f32", false},
}};

/// The last token of a type such as `long long int` that starts at `first`.
std::size_t end_of_type(const Code& code, std::size_t first) {
  std::size_t last = first;
  while (code[first].is("long") && is_one_of(code[last + 1].text, {"long", "int"})) ++last;
  return last;
}

bool is_worth_narrowing(const Code& code, std::size_t at) {
  if (code.is_incidental(at) || code[at - 1].is("long") || code[at + 1].is("double")) return false;
  const bool is_being_defined = code[at - 1].is("using") && code[at + 1].is("=");
  // A short loop counter does harm only where a short bound would too.
  return !is_being_defined && !(code[at].is("int") && (code[at + 1].is("main") || code.in_for_header(at)));
}

std::optional<Mutation> without_long_suffix(const Code& code, std::size_t at) {
  const std::string_view text = code[at].text;
  const std::size_t end = text.find_last_not_of("lL") + 1;
  if (code[at].kind != program::Token::Kind::number || end == text.size() || end > 9) return std::nullopt;
  return replacing(code, at, at, std::string(text.substr(0, end)));
}

}  // namespace

void narrow_types(const Code& code, std::vector<Mutation>& found) {
  // One narrow variable among wide ones often fails to compile, so all are also narrowed at once.
  Mutation everywhere{.change = "every 64-bit integer to 32 bits"};
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (std::optional<Mutation> plain = without_long_suffix(code, at)) {
      everywhere.edits.push_back(plain->edits.front());
      found.push_back(std::move(*plain));
    }
    for (const Narrowing& type : narrowings) {
      if (type.family != code.family() || !code[at].is(type.wide) || !is_worth_narrowing(code, at)) continue;
      found.push_back(replacing(code, at, end_of_type(code, at), std::string(type.narrow)));
      if (type.is_64_bits && type.wide != "ll") everywhere.edits.push_back(found.back().edits.front());
    }
  }
  if (everywhere.edits.size() > 1) found.push_back(std::move(everywhere));
}

}  // namespace judge::commands::mutate::mutation
