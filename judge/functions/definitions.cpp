#include "functions/definitions.hpp"

#include <algorithm>

namespace judge::functions {
namespace {

Definition definition_at(const TokenList& tokens, std::size_t index) {
  Definition definition;
  definition.name = tokens[index].text;
  definition.token = index;
  return definition;
}

/// Counts the parameters in the first parentheses after the name. `self` is none.
void read_parameters(const TokenList& tokens, Definition& definition) {
  std::size_t open = definition.token;
  while (open < tokens.size() && tokens[open].text != "(") ++open;
  const std::size_t close = tokens.closing(open);
  std::size_t count = 0;
  std::size_t optional = 0;
  int depth = 0;
  for (std::size_t index = open + 1; index < close; ++index) {
    const Lexeme& token = tokens[index];
    if (token.is_any_of({"(", "[", "{", "<"})) ++depth;
    if (token.is_any_of({")", "]", "}", ">"})) --depth;
    if (token.is_any_of({"auto", "impl"})) definition.is_generic = true;
    if (depth != 0) continue;
    if (index == open + 1 || tokens[index - 1].text == ",") ++count;
    if (token.text == "=") ++optional;
    if (token.text == "self" && count == 1) definition.takes_self = true;
  }
  if (definition.takes_self || tokens.match_at(open, {"(", "void", ")"})) --count;
  definition.most_arguments = count;
  definition.fewest_arguments = count - std::min(count, optional);
}

/// Walks a language whose scopes are in braces.
class BraceScanner {
 public:
  BraceScanner(const TokenList& tokens, program::Family family) : tokens_(tokens), family_(family) {}

  std::vector<Definition> definitions() {
    std::vector<Definition> found;
    for (std::size_t index = 0; index < tokens_.size(); ++index) {
      if (tokens_[index].in_directive) continue;
      if (open_bodies_ == 0 && names_function(index)) found.push_back(describe(index));
      follow_scopes(index);
    }
    return found;
  }

 private:
  struct Scope {
    std::string name;
    bool is_class = false;
  };

  void follow_scopes(std::size_t index) {
    const Lexeme& token = tokens_[index];
    if (token.is_any_of({"class", "struct", "impl", "interface", "enum", "namespace", "mod"})) {
      const Lexeme& next = tokens_[index + 1];
      next_scope_ = {next.is_word() ? std::string(next.text) : "", !token.is_any_of({"namespace", "mod"})};
      has_next_scope_ = token.text != "mod" || family_ == program::Family::rust;
    } else if (token.text == "{") {
      if (open_bodies_ == 0 && has_next_scope_) {
        scopes_.push_back(next_scope_);
      } else {
        ++open_bodies_;
      }
    } else if (token.text == "}" && open_bodies_ > 0) {
      --open_bodies_;
    } else if (token.text == "}" && !scopes_.empty()) {
      scopes_.pop_back();
    }
    if (token.is_any_of({"{", "}", ";", "(", ")"})) has_next_scope_ = false;
    in_template_ = token.text == "template" || (in_template_ && !token.is_any_of({"{", "}", ";"}));
  }

  bool names_function(std::size_t index) const {
    if (is_on_prototype(index)) return tokens_[index + 1].text == "=" && starts_closure(index + 2);
    if (!tokens_[index].is_word() || tokens_[index - 1].is_any_of({".", "@", "new"})) return false;
    if (family_ == program::Family::rust) return tokens_[index - 1].text == "fn";
    if (tokens_[index].is_any_of({"function", "if", "for", "while", "switch", "catch"})) return false;
    if (family_ == program::Family::javascript && tokens_[index + 1].text == "=")
      return starts_closure(index + 2);
    if (tokens_[index + 1].text != "(") return false;

    std::size_t after = tokens_.closing(index + 1) + 1;
    const bool is_constructor = !scopes_.empty() && scopes_.back().name == tokens_[index].text;
    if (is_constructor && tokens_[after].text == ":") return true;
    while (family_ != program::Family::javascript && after < tokens_.size() &&
           !tokens_[after].is_any_of({"{", ";", "=", "(", ")"})) {
      ++after;
    }
    return tokens_[after].text == "{";
  }

  bool is_on_prototype(std::size_t index) const {
    return index >= 4 && tokens_[index].is_word() && tokens_.match_at(index - 3, {".", "prototype", "."});
  }

  bool starts_closure(std::size_t index) const {
    if (tokens_[index].text == "function") return true;
    const std::size_t last = tokens_[index].text == "(" ? tokens_.closing(index) : index;
    return tokens_.match_at(last + 1, {"=", ">"});
  }

  Definition describe(std::size_t index) const {
    Definition definition = definition_at(tokens_, index);
    for (const Scope& scope : scopes_) {
      if (!scope.name.empty()) definition.scopes.push_back(scope.name);
      definition.in_class = scope.is_class;
    }
    if (index >= 3 && tokens_.match_at(index - 2, {":", ":"})) {
      definition.scopes.emplace_back(tokens_[index - 3].text);
      definition.in_class = true;
    }
    if (is_on_prototype(index)) definition.scopes.emplace_back(tokens_[index - 4].text);
    definition.is_generic =
        in_template_ || (tokens_[index + 1].text == "<" && tokens_[index + 2].text != "'");
    if (family_ != program::Family::javascript) read_parameters(tokens_, definition);
    return definition;
  }

  const TokenList& tokens_;
  program::Family family_;
  std::vector<Scope> scopes_;
  int open_bodies_ = 0;  ///< Braces of anything but a scope.
  Scope next_scope_;
  bool has_next_scope_ = false;  ///< The next brace opens `next_scope_`.
  bool in_template_ = false;
};

std::vector<Definition> python_definitions(const TokenList& tokens) {
  std::vector<Definition> found;
  std::string scope;
  std::size_t method_column = 0;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Lexeme& token = tokens[index];
    if (token.column == 0 && token.is_word()) {
      scope = token.text == "class" ? tokens[index + 1].text : "";
      method_column = 0;
    }
    const bool is_lambda = tokens.match_at(index + 1, {"=", "lambda"});
    if (token.text != "def" && !is_lambda) continue;
    if (!scope.empty() && method_column == 0) method_column = token.column;
    if (token.column != method_column) continue;

    found.push_back(definition_at(tokens, is_lambda ? index : index + 1));
    found.back().in_class = !scope.empty();
    if (!scope.empty()) found.back().scopes = {scope};
  }
  return found;
}

bool perl_sub_takes_self(const TokenList& tokens, std::size_t name) {
  for (std::size_t index = name; index < tokens.size() && tokens[index].text != ";"; ++index) {
    if (tokens[index].text.starts_with('$')) return tokens[index].is_any_of({"$self", "$class"});
  }
  return false;
}

std::vector<Definition> perl_definitions(const TokenList& tokens) {
  std::vector<Definition> found;
  std::vector<std::string> package;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (tokens[index - 1].is_any_of({"@", "%"}) || !tokens[index + 1].is_word()) continue;
    if (tokens[index].text == "package") {
      package = {std::string(tokens[++index].text)};
      for (; tokens.match_at(index + 1, {":", ":"}); index += 3) package.emplace_back(tokens[index + 3].text);
    } else if (tokens[index].text == "sub") {
      found.push_back(definition_at(tokens, index + 1));
      found.back().scopes = package;
      found.back().takes_self = !package.empty() && perl_sub_takes_self(tokens, index + 1);
    }
  }
  return found;
}

}  // namespace

std::vector<Definition> find_definitions(const TokenList& tokens, program::Family family) {
  if (family == program::Family::python) return python_definitions(tokens);
  if (family == program::Family::perl) return perl_definitions(tokens);
  return BraceScanner(tokens, family).definitions();
}

}  // namespace judge::functions
