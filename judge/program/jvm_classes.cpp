#include "program/jvm_classes.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/text.hpp"
#include "program/tokens.hpp"

namespace judge::program {
namespace {

/// With a dot at its end, or empty.
std::string package_prefix(const std::vector<Token>& tokens) {
  auto token = std::ranges::find(tokens, "package", &Token::text);
  std::string prefix;
  for (; tokens.end() - token > 1 && (prefix.empty() || token->is(".")); token += 2) {
    prefix += std::string(token[1].text) + '.';
  }
  return prefix;
}

/// Follows the braces of a file, to know which classes lie around each token.
class Scopes {
 public:
  void see(const std::vector<Token>& tokens, std::size_t at) {
    const Token& token = tokens[at];
    const bool declares = token.is("class") || token.is("interface") || token.is("enum") ||
                          token.is("record") || token.is("object");
    if (declares && at + 1 < tokens.size() && tokens[at + 1].kind == Token::Kind::word) {
      declared_ = tokens[at + 1].text;
    }
    if (token.is(";") || token.is("fun")) declared_.clear();
    if (token.is("{")) names_.push_back(std::exchange(declared_, {}));
    if (token.is("}") && !names_.empty()) names_.pop_back();
  }

  const Words& names() const { return names_; }  ///< Empty ones stand for blocks that are not classes.

 private:
  Words names_;
  std::string declared_;
};

bool declares_main(const std::vector<Token>& tokens, std::size_t at, std::string_view keyword) {
  if (at + 3 >= tokens.size() || !tokens[at].is(keyword) || !tokens[at + 1].is("main")) return false;
  return tokens[at + 2].is("(");
}

bool takes_strings(const std::vector<Token>& tokens, std::size_t at) {
  for (; at < tokens.size() && !tokens[at].is(")"); ++at) {
    if (tokens[at].is("String")) return true;
  }
  return false;
}

std::string kotlin_file_class(const std::vector<Token>& tokens, const fs::path& file) {
  const auto given = std::ranges::find(tokens, "JvmName", &Token::text);
  if (given - tokens.begin() >= 2 && tokens.end() - given > 2 && given[-2].is("file")) {
    return replace_all(given[2].text, "\"", "");
  }
  std::string name = file.stem().string();
  std::ranges::replace_if(
      name, [](unsigned char letter) { return letter < 0x80 && !std::isalnum(letter); }, '_');
  if (std::isdigit(static_cast<unsigned char>(name.front())) != 0) name.insert(0, "_");
  name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
  return name + "Kt";
}

}  // namespace

JavaClasses java_classes_in(std::string_view source) {
  const std::vector<Token> tokens = tokenize(source, Family::java);
  const std::string package = package_prefix(tokens);
  JavaClasses classes;
  Words without_arguments;
  Scopes scopes;
  bool is_public = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    scopes.see(tokens, at);
    const Words& names = scopes.names();
    is_public |= names.empty() && tokens[at].is("public");
    if (is_public && classes.public_class.empty() && !names.empty()) classes.public_class = names.front();
    if (!declares_main(tokens, at, "void") || names.empty() || std::ranges::count(names, "") > 0) continue;
    Words& list = takes_strings(tokens, at) ? classes.with_main : without_arguments;
    list.insert(names == Words{classes.public_class} ? list.begin() : list.end(), package + join(names, "$"));
  }
  if (classes.with_main.empty()) classes.with_main = without_arguments;
  return classes;
}

Words kotlin_mains_in(std::string_view source, const fs::path& file) {
  const std::vector<Token> tokens = tokenize(source, Family::kotlin);
  Words mains;
  Scopes scopes;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    scopes.see(tokens, at);
    if (!declares_main(tokens, at, "fun")) continue;
    const Words& names = scopes.names();
    mains.insert(names.empty() ? mains.begin() : mains.end(),
                 package_prefix(tokens) + (names.empty() ? kotlin_file_class(tokens, file) : names.front()));
  }
  return mains;
}

}  // namespace judge::program
