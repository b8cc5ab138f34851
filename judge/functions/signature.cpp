#include "functions/signature.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>

#include "base/text.hpp"

namespace judge::functions {
namespace {

struct KindName {
  std::string_view name;
  Kind kind;
};

// The first name of each kind is its own. The rest let a C++ or Java declaration be pasted.
constexpr std::array<KindName, 15> kind_names{{
    {"void", Kind::nothing},
    {"any", Kind::any},
    {"int", Kind::integer},
    {"long", Kind::long_integer},
    {"double", Kind::real},
    {"bool", Kind::boolean},
    {"char", Kind::character},
    {"string", Kind::string},
    {"ListNode", Kind::list_node},
    {"TreeNode", Kind::tree_node},
    {"Integer", Kind::integer},
    {"float", Kind::real},
    {"boolean", Kind::boolean},
    {"Character", Kind::character},
    {"str", Kind::string},
}};

constexpr int deepest_array = 4;

bool can_change_in_place(Type type) {
  return type.depth > 0 || type.kind == Kind::any || type.kind == Kind::list_node ||
         type.kind == Kind::tree_node;
}

class SignatureParser {
 public:
  SignatureParser(std::string_view text, const Location& where) : text_(text), where_(where) {}

  Signature parse() {
    Signature signature = accept("class ") ? whole_class() : function(true);
    // A declaration may be pasted with what follows it.
    if (!accept(";") && !accept("{")) accept(":");
    if (skip_blanks() < text_.size()) fail(at_, "expected the end of the signature");
    return signature;
  }

 private:
  Signature whole_class() {
    Signature signature{
        .name = word("the class's name"), .result = {Kind::any, 1}, .where = where_, .is_class = true};
    parameters(signature, false);
    expect("{");
    while (!accept("}")) {
      signature.methods.push_back(function(false));
      accept(";");
    }
    return signature;
  }

  Signature function(bool needs_result) {
    Signature signature{.where = where_};
    const bool is_python = accept("def ");
    if (!is_python) signature.result = type();
    signature.name = word("the function's name");
    const std::optional<std::size_t> marked = parameters(signature, is_python);
    if (is_python) signature.result = accept("->") ? python_type() : Type{Kind::any};
    if (needs_result && signature.result.is(Kind::nothing)) choose_changed(signature, marked);
    return signature;
  }

  /// Returns the first that is marked with &.
  std::optional<std::size_t> parameters(Signature& signature, bool is_python) {
    expect("(");
    if (is_python && accept("self")) accept(",");
    std::optional<std::size_t> marked;
    while (!accept(")")) {
      if (!signature.parameters.empty()) expect(",");
      Parameter parameter{is_python ? Type{Kind::any} : parameter_type()};
      if (accept("&") && !marked) marked = signature.parameters.size();
      parameter.name = parameter_name(signature);
      if (is_python && accept(":")) parameter.type = python_type();
      signature.parameters.push_back(std::move(parameter));
    }
    return marked;
  }

  Type python_type() {
    const std::size_t start = skip_blanks();
    at_ = std::min(text_.find_first_of(",):", start), text_.size());
    return type_in_source(text_.substr(start, at_ - start));
  }

  Type type(int depth = 0) {
    const std::size_t start = skip_blanks();
    if (depth > deepest_array) fail(start, "arrays are nested too deeply");
    const std::string name = word("a type");
    Type found{Kind::nothing, depth};
    if ((name == "vector" || name == "List") && accept("<")) {
      found = type(depth + 1);
      expect(">");
    } else {
      found.kind = kind_named(name, start);
      if (found.kind == Kind::long_integer) accept("long ");
      if (found.kind == Kind::list_node || found.kind == Kind::tree_node) accept("*");
    }
    for (; accept("["); ++found.depth) expect("]");
    if (found.depth > deepest_array) fail(start, "arrays are nested too deeply");
    if (found.depth > 0 && found.kind == Kind::nothing) fail(start, "there are no arrays of void");
    return found;
  }

  Kind kind_named(const std::string& name, std::size_t start) const {
    for (const KindName& known : kind_names) {
      if (same_name(known.name, name)) return known.kind;
    }
    fail(
        start, "unknown type '" + name + "'",
        "the types are int, long, double, bool, char, string, ListNode, TreeNode and arrays such as int[][]");
  }

  Type parameter_type() {
    const std::size_t start = skip_blanks();
    const Type found = type();
    if (found.kind == Kind::nothing) fail(start, "a parameter cannot be void");
    return found;
  }

  std::string parameter_name(const Signature& so_far) {
    const std::size_t start = skip_blanks();
    std::string name = word("the parameter's name");
    for (const Parameter& earlier : so_far.parameters) {
      if (earlier.name == name) fail(start, "two parameters are named '" + name + "'");
    }
    return name;
  }

  void choose_changed(Signature& signature, std::optional<std::size_t> marked) const {
    for (std::size_t index = 0; !marked && index < signature.parameters.size(); ++index) {
      if (can_change_in_place(signature.parameters[index].type)) marked = index;
    }
    if (!marked || !can_change_in_place(signature.parameters[*marked].type)) {
      fail(0, "a void function needs an array, list or tree to change in place");
    }
    signature.changed = marked;
    signature.result = signature.parameters[*marked].type;
  }

  std::string word(const std::string& what) {
    const std::size_t start = skip_blanks();
    while (at_ < text_.size() && (std::isalnum(next()) != 0 || next() == '_')) ++at_;
    if (at_ == start) fail(start, "expected " + what);
    return std::string(text_.substr(start, at_ - start));
  }

  bool accept(std::string_view symbol) {
    if (!text_.substr(skip_blanks()).starts_with(symbol)) return false;
    at_ += trim(symbol).size();
    return true;
  }

  void expect(const std::string& symbol) {
    if (!accept(symbol)) fail(at_, "expected '" + symbol + "'");
  }

  std::size_t skip_blanks() {
    while (at_ < text_.size() && std::isspace(next()) != 0) ++at_;
    return at_;
  }

  unsigned char next() const { return static_cast<unsigned char>(text_[at_]); }

  [[noreturn]] void fail(std::size_t offset, const std::string& message,
                         const std::string& hint =
                             "a signature reads like "
                             "'int[] twoSum(int[] nums, int target)'") const {
    Location place = where_;
    if (place.column > 0) place.column += static_cast<int>(offset);
    throw Error(place, message, hint,
                excerpt_with_caret(replace_all(text_, "\n", " "), static_cast<int>(offset) + 1));
  }

  std::string_view text_;
  const Location& where_;
  std::size_t at_ = 0;
};

}  // namespace

Signature parse_signature(std::string_view text, const Location& where) {
  return SignatureParser(text, where).parse();
}

Type type_in_source(std::string_view text) {
  static const std::map<std::string, Kind, std::less<>> other_names = {{"number", Kind::any},
                                                                       {"i32", Kind::integer},
                                                                       {"u32", Kind::long_integer},
                                                                       {"usize", Kind::integer},
                                                                       {"i64", Kind::long_integer},
                                                                       {"u64", Kind::long_integer},
                                                                       {"short", Kind::integer},
                                                                       {"int64_t", Kind::long_integer},
                                                                       {"uint32_t", Kind::long_integer},
                                                                       {"f32", Kind::real},
                                                                       {"f64", Kind::real}};
  const std::set<std::string, std::less<>> containers = {"vector",   "list",  "arraylist", "vec",  "array",
                                                         "sequence", "tuple", "pair",      "deque"};
  Type type{Kind::any};
  for (std::size_t at = text.find("[]"); at != std::string_view::npos; at = text.find("[]", at + 1))
    ++type.depth;
  const std::string plain = to_lower(words_only(text));
  bool says_void = false;
  for (const std::string_view word : split_words(plain)) {
    type.depth += containers.contains(word) ? 1 : 0;
    says_void = says_void || word == "void" || word == "none";
    const auto* known = std::find_if(kind_names.begin() + 1, kind_names.end(),
                                     [&](const KindName& each) { return to_lower(each.name) == word; });
    const auto other = other_names.find(word);
    if (type.kind == Kind::any && known != kind_names.end()) type.kind = known->kind;
    if (type.kind == Kind::any && other != other_names.end()) type.kind = other->second;
  }
  return says_void && type.is(Kind::any) ? Type() : Type{type.kind, std::min(type.depth, deepest_array)};
}

std::string words_only(std::string_view text) {
  std::string words(text);
  std::replace_if(
      words.begin(), words.end(),
      [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_'; }, ' ');
  return words;
}

bool Signature::uses(Kind kind) const {
  return result.kind == kind ||
         std::any_of(parameters.begin(), parameters.end(),
                     [&](const Parameter& parameter) { return parameter.type.kind == kind; }) ||
         std::any_of(methods.begin(), methods.end(),
                     [&](const Signature& method) { return method.uses(kind); });
}

std::string to_string(Type type) {
  const auto* known = std::find_if(kind_names.begin(), kind_names.end(),
                                   [&](const KindName& each) { return each.kind == type.kind; });
  std::string text(known->name);
  for (int level = 0; level < type.depth; ++level) text += "[]";
  return text;
}

std::string to_string(const Signature& signature) {
  std::vector<std::string> parameters;
  parameters.reserve(signature.parameters.size());
  for (const Parameter& parameter : signature.parameters) {
    const bool changed = signature.changed == parameters.size();
    parameters.push_back(to_string(parameter.type) + (changed ? "& " : " ") + parameter.name);
  }
  const std::string result = signature.is_class  ? "class"
                             : signature.changed ? "void"
                                                 : to_string(signature.result);
  std::string text = result + " " + signature.name + "(" + join(parameters, ", ") + ")";
  if (!signature.is_class) return text;
  text += " {";
  for (const Signature& method : signature.methods) text.append(" ").append(to_string(method)).append(";");
  return text + " }";
}

bool same_name(std::string_view left, std::string_view right) {
  return to_lower(replace_all(left, "_", "")) == to_lower(replace_all(right, "_", ""));
}

}  // namespace judge::functions
