#include "functions/declaration.hpp"

#include <cctype>
#include <set>

#include "base/text.hpp"

namespace judge::functions {
namespace {

using program::Family;

std::string_view text_between(std::string_view text, std::string_view start, std::string_view ends) {
  const std::size_t found = text.find(start);
  if (found == std::string_view::npos) return {};
  text.remove_prefix(found + start.size());
  return text.substr(0, text.find_first_of(ends));
}

class DeclarationReader {
 public:
  DeclarationReader(const SourceFile& file, const Definition& definition, Family family)
      : file_(file), tokens_(file.tokens), name_(definition.token), family_(family) {
    for (open_ = name_; open_ < tokens_.size() && tokens_[open_].text != "(";) ++open_;
    close_ = tokens_.closing(open_);
  }

  Declaration read() {
    result_.signature.name = tokens_[name_].text;
    std::size_t start = open_ + 1;
    int depth = 0;
    for (std::size_t index = start; index <= close_; ++index) {
      if (index == close_ || (depth == 0 && tokens_[index].text == ",")) {
        add_parameter(start, index);
        start = index + 1;
      }
      if (tokens_[index].is_any_of({"(", "[", "{", "<"})) ++depth;
      if (tokens_[index].is_any_of({")", "]", "}", ">"})) --depth;
    }
    result_.signature.result = type_named(result_type());
    return std::move(result_);
  }

 private:
  bool puts_types_first() const { return family_ == Family::c || family_ == Family::java; }

  std::string text_of(std::size_t first, std::size_t end) const {
    std::string text;
    for (; first < end; ++first)
      text.append(tokens_[first].text == "]" ? "" : " ").append(tokens_[first].text);
    return text;
  }

  void add_parameter(std::size_t first, std::size_t end) {
    std::vector<std::size_t> words;
    for (std::size_t index = first; index < end; ++index) {
      if (tokens_[index].text == "=") end = index;
      if (tokens_[index].is_word() && !tokens_[index].is_any_of({"mut", "void"})) words.push_back(index);
    }
    if (words.empty()) return;
    const std::size_t named = puts_types_first() ? words.back() : words.front();
    const std::string name(trim(words_only(tokens_[named].text)));
    if (name == "self" || name == "cls" || name == "class") return;
    const std::string type = text_of(first, named) + text_of(named + 1, end);
    const bool is_stated = puts_types_first() || tokens_[named + 1].text == ":";
    result_.signature.parameters.push_back({type_named(is_stated ? type : documented_type(name)), name});
  }

  std::string result_type() const {
    if (puts_types_first()) {
      std::size_t first = name_;
      while (first > 0 && !tokens_[first - 1].is_any_of({";", "{", "}", "public", "private"}) &&
             !tokens_[first - 1].in_directive) {
        --first;
      }
      return text_of(first, name_);
    }
    std::size_t end = close_ + 1;
    while (end < tokens_.size() && tokens_[end].text != (family_ == Family::python ? ":" : "{")) ++end;
    if (tokens_.match_at(close_ + 1, {"-", ">"})) return text_of(close_ + 3, end);
    if (family_ == Family::rust) return "void";
    const std::string_view text = documentation();
    if (family_ == Family::python) return std::string(text_between(text, ":rtype:", "\n"));
    return std::string(text_between(text_between(text, "@return", "}"), "{", "}"));
  }

  /// Python's docstring, or the comment before a JavaScript function.
  std::string_view documentation() const {
    if (family_ == Family::python) return tokens_[close_ + 2].text;
    const std::string_view before = std::string_view(file_.text).substr(0, tokens_[name_].offset);
    const std::size_t start = before.rfind("/**");
    const bool is_next_to_it =
        start != std::string_view::npos &&
        before.find_first_of(";{}", before.find("*/", start)) == std::string_view::npos;
    return is_next_to_it ? before.substr(start) : "";
  }

  std::string documented_type(const std::string& name) const {
    if (family_ == Family::python)
      return std::string(text_between(documentation(), ":type " + name + ":", "\n"));
    for (const std::string_view line : split_lines(documentation())) {
      const std::vector<std::string_view> after = split_words(text_between(line, "}", "\n"));
      if (!after.empty() && after[0] == name) return std::string(text_between(line, "{", "}"));
    }
    return {};
  }

  Type type_named(const std::string& text) {
    const Type type = type_in_source(text);
    const std::string words = words_only(text);
    const std::set<std::string_view> well_known = {"Optional", "Option",     "RefCell",   "Union",
                                                   "Iterable", "Self",       "Object",    "Number",
                                                   "Override", "Collection", "BigInteger"};
    for (const std::string_view word : split_words(words)) {
      const std::size_t start = word.find_first_not_of('_');
      const bool is_class = start != std::string_view::npos && word.size() > 3 &&
                            std::isupper(static_cast<unsigned char>(word[start])) != 0 &&
                            type_in_source(word).is(Kind::any) && !well_known.contains(word);
      if (type.kind == Kind::any && is_class) result_.foreign_type = word;
    }
    return type;
  }

  const SourceFile& file_;
  const TokenList& tokens_;
  std::size_t name_;
  Family family_;
  std::size_t open_ = 0;
  std::size_t close_ = 0;
  Declaration result_;
};

}  // namespace

Declaration read_declaration(const SourceFile& file, const Definition& definition, program::Family family) {
  return DeclarationReader(file, definition, family).read();
}

}  // namespace judge::functions
