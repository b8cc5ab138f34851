#include "functions/signature.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/text.hpp"

namespace judge::functions {
namespace {

struct KindName {
  std::string_view name;
  Kind kind;
};

// The first name of each kind is its own. The rest let a C++ or Java declaration be pasted.
constexpr std::array<KindName, 14> kind_names{{
    {"void", Kind::nothing},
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
  return type.depth > 0 || type.kind == Kind::list_node || type.kind == Kind::tree_node;
}

class SignatureParser {
 public:
  SignatureParser(std::string_view text, const Location& where) : text_(text), where_(where) {}

  Signature parse() {
    Signature signature;
    signature.where = where_;
    signature.result = type();
    signature.name = word("the function's name");
    expect("(");
    std::optional<std::size_t> marked;
    while (!accept(")")) {
      if (!signature.parameters.empty()) expect(",");
      const Type declared = parameter_type();
      if (accept("&") && !marked) marked = signature.parameters.size();
      signature.parameters.push_back({declared, parameter_name(signature)});
    }
    accept(";");
    if (skip_blanks() < text_.size()) fail(at_, "expected the end of the signature");
    if (signature.result.is(Kind::nothing)) choose_changed(signature, marked);
    return signature;
  }

 private:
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
  const std::string result = signature.changed ? "void" : to_string(signature.result);
  return result + " " + signature.name + "(" + join(parameters, ", ") + ")";
}

bool same_name(std::string_view left, std::string_view right) {
  return to_lower(replace_all(left, "_", "")) == to_lower(replace_all(right, "_", ""));
}

}  // namespace judge::functions
