#include "program/compile/preamble.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "program/tokens.hpp"

namespace judge::program {
namespace {

constexpr std::string_view everything = "bits/stdc++.h";

struct Directive {
  std::string_view name;
  std::string_view argument;

  explicit Directive(std::string_view line) {
    line = trim(line.substr(1));
    name = line.substr(0, line.find_first_not_of("abcdefghijklmnopqrstuvwxyz_"));
    argument = trim(line.substr(name.size()));
  }

  std::string header() const {
    if (name != "include" || argument.size() < 3) return {};
    const std::string_view inside = argument.substr(1, argument.find_first_of(">\"", 1) - 1);
    return std::string(argument.front() == '<' || inside == everything ? inside : "");
  }

  /// Pragmas that leave no state behind but what a precompiled header keeps.
  bool is_safe_pragma() const {
    const std::vector<std::string_view> words = split_words(argument);
    if (name != "pragma" || words.empty()) return false;
    if (words[0] != "GCC") return words[0].starts_with("comment") || words[0].starts_with("warning");
    return words.size() > 1 && (words[1].starts_with("optimize") || words[1].starts_with("target"));
  }

  bool is_plain() const {
    return name == "define" || name == "undef" || name.starts_with("if") || name.starts_with("el") ||
           name == "endif";
  }
};

// A header of the user's that stands in for a standard one changes what the library's own includes mean.
bool may_shadow_the_library(const std::string& header) {
  return header.starts_with("bits/") || header.find_first_of("./") == std::string::npos;
}

}  // namespace

bool may_test_compiler_options(std::string_view source) {
  constexpr std::array harmless = {"__VA_ARGS__", "__VA_OPT__",   "__FILE__",
                                   "__LINE__",    "__FUNCTION__", "__PRETTY_FUNCTION__",
                                   "__COUNTER__", "__GNUC__",     "__APPLE__"};
  for (std::size_t at = source.find("__"); at != std::string_view::npos; at = source.find("__", at)) {
    const std::size_t end = source.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_", at);
    const std::string_view name = source.substr(at, end - at);
    if (name.size() > 4 && name.ends_with("__") && std::ranges::count(harmless, name) == 0) return true;
    at = end;
  }
  return source.find("intrin.h") != std::string_view::npos || source.find("simd") != std::string_view::npos;
}

std::optional<Preamble> split_preamble(std::string_view source, const std::set<std::string>& own_headers) {
  if (std::ranges::any_of(own_headers, may_shadow_the_library)) return std::nullopt;
  for (const char* self_reference : {"__INCLUDE_LEVEL__", "include __FILE__", "include __BASE_FILE__"}) {
    if (source.find(self_reference) != std::string_view::npos) return std::nullopt;
  }

  Preamble preamble;
  std::string directives;
  std::size_t end = 0;
  int depth = 0;
  bool any_header = false;
  bool saw_everything = false;
  for (const Token& token : tokenize(source, Family::c)) {
    if (token.kind != Token::Kind::directive) break;
    const Directive directive(token.text);
    const std::string header = directive.header();
    const bool is_library = !header.empty() && !own_headers.contains(header);
    if (!is_library && !directive.is_safe_pragma() && !directive.is_plain()) break;
    if (token.text.find("__has_include") != std::string_view::npos && !own_headers.empty()) break;
    if (token.text.find("__LINE__") != std::string_view::npos && directive.name != "define") break;

    directives += header == everything ? "#include <bits/stdc++.h>" : trim(token.text);
    directives += '\n';
    depth += directive.name.starts_with("if") ? 1 : directive.name == "endif" ? -1 : 0;
    any_header |= is_library;
    saw_everything |= header == everything;
    if (depth != 0 || !any_header) continue;
    preamble = {.header = directives, .includes_everything = saw_everything};
    end = token.end();
    any_header = false;
    if (saw_everything) break;
  }
  if (end == 0) return std::nullopt;
  preamble.rest = std::string(std::ranges::count(source.substr(0, end), '\n'), '\n');
  preamble.rest += source.substr(end);
  return preamble;
}

}  // namespace judge::program
