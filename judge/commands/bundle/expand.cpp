#include "commands/bundle/expand.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "program/tokens.hpp"

namespace judge::commands::bundle {
namespace {

using program::Token;

bool opens_condition(const std::vector<Token>& words) {
  return !words.empty() && words[0].text.starts_with("if");
}

/// Whether one #ifndef, with its #define, encloses the whole file.
bool has_include_guard(const std::vector<Token>& tokens) {
  if (tokens.size() < 3) return false;
  const std::vector<Token> test = directive_words(tokens[0]);
  const std::vector<Token> definition = directive_words(tokens[1]);
  if (test.size() != 2 || !test[0].is("ifndef") || definition.size() < 2 || !definition[0].is("define") ||
      !definition[1].is(test[1].text)) {
    return false;
  }
  int depth = 0;
  for (const Token& token : tokens) {
    const std::vector<Token> words = directive_words(token);
    if (opens_condition(words)) ++depth;
    if (!words.empty() && words[0].is("endif") && --depth == 0) return &token == &tokens.back();
  }
  return false;
}

class Expander {
 public:
  explicit Expander(const std::vector<fs::path>& folders) : folders_(folders) {}

  Expansion expand(const fs::path& source) {
    add_file(fs::canonical(source));
    expansion_.headers.erase(expansion_.headers.begin());
    return std::move(expansion_);
  }

 private:
  /// One arm of an #if.
  struct Branch {
    std::optional<bool> taken;  ///< On a contest site, if that is known.
    std::set<fs::path> included;
  };

  std::optional<bool> value_on_site(const std::vector<Token>& words) const {
    std::vector<std::string_view> rest;
    bool negated = words[0].is("ifndef");
    for (auto word = words.begin() + 1; word != words.end(); ++word) {
      if (word->is("!")) negated = !negated;
      if (!word->is("!") && !word->is("defined") && !word->is("(") && !word->is(")"))
        rest.push_back(word->text);
    }
    if (rest.size() != 1 || defined_.contains(std::string(rest[0]))) return std::nullopt;
    if (rest[0] == "ONLINE_JUDGE") return !negated;
    const bool is_off = rest[0] == "0" || rest[0].find("LOCAL") != std::string_view::npos ||
                        (rest[0].find("DEBUG") != std::string_view::npos && rest[0] != "NDEBUG");
    return is_off ? std::optional(negated) : std::nullopt;
  }

  bool is_skipped() const {
    return std::ranges::any_of(branches_, [](const Branch& branch) { return branch.taken == false; });
  }

  void follow_conditions(const std::vector<Token>& words) {
    if (opens_condition(words)) branches_.push_back({value_on_site(words)});
    if (words[0].is("define") && words.size() > 1 && !is_skipped()) defined_.emplace(words[1].text);
    if (branches_.size() == 1) return;
    if (words[0].is("endif")) {
      Branch closed = std::move(branches_.back());
      branches_.pop_back();
      if (closed.taken == true) branches_.back().included.merge(closed.included);
    } else if (words[0].text.starts_with("el")) {
      const std::optional<bool> before = branches_.back().taken;
      const bool is_known = before == true || (before == false && words[0].is("else"));
      branches_.back() = {is_known ? std::optional(before == false) : std::nullopt};
    }
  }

  std::optional<fs::path> header_named_by(const Token& directive, const fs::path& includer) const {
    const std::size_t start = directive.text.find_first_of("\"<");
    if (start == std::string_view::npos) return std::nullopt;
    const std::string_view name =
        directive.text.substr(start + 1, directive.text.find_first_of("\">", start + 1) - start - 1);
    std::vector<fs::path> folders = folders_;
    if (directive.text[start] == '"') folders.insert(folders.begin(), includer.parent_path());
    if (name.starts_with("atcoder/")) folders.insert(folders.end(), {"/usr/local/include", "/usr/include"});
    for (const fs::path& folder : folders) {
      std::error_code error;
      if (fs::is_regular_file(folder / name, error)) return fs::canonical(folder / name);
    }
    return std::nullopt;
  }

  void add_file(const fs::path& file) {
    const std::string text = with_lf_endings(read_text(file));
    const std::vector<Token> tokens = program::tokenize(text, program::Family::c);
    const auto is_pragma_once = [](const Token& token) {
      const std::vector<Token> words = directive_words(token);
      return words.size() == 2 && words[0].is("pragma") && words[1].is("once");
    };
    const bool has_pragma = std::ranges::any_of(tokens, is_pragma_once);
    const bool has_guard = has_include_guard(tokens);
    if (has_pragma || has_guard) branches_.back().included.insert(file);
    const bool is_repeat = std::ranges::count(expansion_.headers, file) > 0;
    if (!is_repeat) expansion_.headers.push_back(file);

    // A copy under a condition may or may not count, so a macro has to do the work of the pragma.
    const bool is_certain =
        std::ranges::all_of(branches_, [](const Branch& branch) { return branch.taken == true; });
    const bool needs_guard = has_pragma && (!is_certain || is_repeat);
    std::string& out = expansion_.text;
    if (needs_guard) {
      out += fmt::format("#ifndef BUNDLED_{0}\n#define BUNDLED_{0}\n",
                         std::ranges::find(expansion_.headers, file) - expansion_.headers.begin());
    }
    open_files_.insert(file);
    std::size_t copied = 0;
    for (const Token& token : tokens) {
      const std::vector<Token> words = directive_words(token);
      if (words.empty()) continue;
      follow_conditions(words);
      if (has_guard && &token == &tokens.front()) branches_.back().taken = true;
      const auto header =
          words[0].is("include") && !is_skipped() ? header_named_by(token, file) : std::nullopt;
      if (!header && !is_pragma_once(token)) continue;
      out += text.substr(copied, token.offset - copied);
      copied = token.end() + (text[token.end()] == '\n' ? 1 : 0);
      if (header && !is_present(*header)) add_file(*header);
    }
    open_files_.erase(file);
    out += text.substr(copied);
    if (!out.empty() && !out.ends_with('\n')) out += '\n';
    if (needs_guard) out += "#endif\n";
  }

  bool is_present(const fs::path& header) const {
    if (std::ranges::any_of(branches_,
                            [&](const Branch& branch) { return branch.included.contains(header); }))
      return true;
    if (!open_files_.contains(header)) return false;
    throw Error(
        fmt::format("{} includes itself, so it cannot be put in one file", display_path(header).string()),
        "give a header #pragma once");
  }

  const std::vector<fs::path>& folders_;
  std::vector<Branch> branches_ = {{true}};
  std::set<std::string> defined_;
  std::set<fs::path> open_files_;
  Expansion expansion_;
};

}  // namespace

Expansion expand_includes(const fs::path& source, const std::vector<fs::path>& folders) {
  return Expander(folders).expand(source);
}

}  // namespace judge::commands::bundle
