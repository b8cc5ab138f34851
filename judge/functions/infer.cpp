#include "functions/infer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "base/text.hpp"
#include "functions/arguments.hpp"
#include "functions/declaration.hpp"

namespace judge::functions {
namespace {

struct KnownCall {
  std::vector<Value> arguments;
  std::optional<Value> result;
};

std::vector<KnownCall> known_calls(const Problem& problem) {
  constexpr std::size_t longest_text = 1 << 16;
  std::vector<KnownCall> calls;
  for (const Case& test : problem.cases) {
    const auto* given = std::get_if<FunctionArguments>(&test.input);
    const auto* text = std::get_if<Blob>(&test.input);
    KnownCall call;
    if (given != nullptr) {
      call.arguments = parse_json(given->json).value_or(Value()).items;
    } else if (text != nullptr && test.hand_written && text->size() < longest_text &&
               names_its_arguments(text->text())) {
      call.arguments = split_arguments(text->text());
    } else {
      continue;
    }
    if (test.answer) call.result = parse_json(test.answer->text());
    calls.push_back(std::move(call));
  }
  return calls;
}

class SignatureFinder {
 public:
  SignatureFinder(const SourceFile& file, program::Family family) : file_(file), family_(family) {}

  std::optional<Declaration> function(const std::vector<KnownCall>& calls) const {
    const bool has_class = has_solution_class();
    const Definition* best = nullptr;
    int highest = -1;
    for (const Definition& each : file_.definitions) {
      const bool is_special = each.name == "main" || each.name == "Solution" || each.name == "new" ||
                              each.name == "constructor" || each.name.starts_with("__");
      if (is_special || (has_class ? !each.is_in("Solution") : !each.scopes.empty())) continue;
      const Declaration declared = read_declaration(file_, each, family_);
      const bool fits = calls.empty() || declared.signature.parameters.size() == calls[0].arguments.size();
      const int score = (fits ? 8 : 0) + (is_called_by_another(each) ? 0 : 4) +
                        (each.name.starts_with('_') ? 0 : 2) +
                        (declared.signature.result.is(Kind::any) ? 0 : 1);
      if (score > highest) best = &each;
      highest = std::max(highest, score);
    }
    if (best == nullptr) return std::nullopt;
    Declaration declared = read_declaration(file_, *best, family_);
    Signature& signature = declared.signature;
    if (signature.result.is(Kind::any) && family_ == program::Family::python &&
        !has_word_in_body(*best, "return") && !signature.parameters.empty())
      signature.result = {};
    complete(signature, calls);
    return declared;
  }

  /// The class has those of its methods that some case calls.
  Declaration whole_class(const std::vector<KnownCall>& cases) const {
    const std::string& name = cases[0].arguments[0].items[0].text;
    std::map<std::string, std::vector<KnownCall>> by_method;
    for (const KnownCall& series : cases) {
      for (std::size_t index = 0;
           is_series_of_calls(series.arguments) && index < series.arguments[0].items.size(); ++index) {
        KnownCall call{series.arguments[1].items[index].items};
        if (series.result && index < series.result->items.size()) call.result = series.result->items[index];
        by_method[series.arguments[0].items[index].text].push_back(std::move(call));
      }
    }
    Declaration whole = member(name, name, by_method[name]);
    whole.signature.is_class = true;
    by_method.erase(name);
    for (const auto& [method_name, calls] : by_method) {
      Declaration method = member(name, method_name, calls);
      if (whole.foreign_type.empty()) whole.foreign_type = method.foreign_type;
      whole.signature.methods.push_back(std::move(method.signature));
    }
    return whole;
  }

  bool has_solution_class() const {
    return std::any_of(file_.definitions.begin(), file_.definitions.end(),
                       [](const Definition& each) { return each.is_in("Solution"); });
  }

 private:
  Declaration member(const std::string& scope, const std::string& name,
                     const std::vector<KnownCall>& calls) const {
    const std::size_t count = calls[0].arguments.size();
    const Definition* found = file_.find_method(scope, name, count);
    for (const char* constructor : {"__init__", "new", "constructor"}) {
      if (found == nullptr && name == scope) found = file_.find_method(scope, constructor, count);
    }
    if (found == nullptr && name == scope) found = file_.find(name);
    Declaration declared{{.result = {Kind::any}}};
    if (found != nullptr) declared = read_declaration(file_, *found, family_);
    if (declared.foreign_type == scope) declared.foreign_type.clear();
    declared.signature.name = name;
    // The driver says what is missing, and for that it must know how the cases call it.
    while (found == nullptr && name != scope && declared.signature.parameters.size() < count)
      add_unnamed_parameter(declared.signature.parameters);
    complete(declared.signature, calls);
    return declared;
  }

  static void add_unnamed_parameter(std::vector<Parameter>& parameters) {
    parameters.push_back({{Kind::any}, fmt::format("argument{}", parameters.size() + 1)});
  }

  bool has_word_in_body(const Definition& definition, std::string_view word,
                        std::string_view next = {}) const {
    const Definition* following = &definition + 1;
    const std::size_t end = &definition == &file_.definitions.back() ? file_.tokens.size() : following->token;
    for (std::size_t index = definition.token + 1; index < end; ++index) {
      if (file_.tokens[index].text == word && (next.empty() || file_.tokens[index + 1].text == next))
        return true;
    }
    return false;
  }

  bool is_called_by_another(const Definition& definition) const {
    return std::any_of(file_.definitions.begin(), file_.definitions.end(), [&](const Definition& other) {
      return &other != &definition && other.scopes == definition.scopes && other.name != "main" &&
             has_word_in_body(other, definition.name, "(");
    });
  }

  /// Code without types shows its nodes only by what it calls them and what it asks of them.
  Type guessed_node_type(const std::string& name) const {
    const auto is_named = [&](std::initializer_list<std::string_view> starts) {
      return std::any_of(starts.begin(), starts.end(),
                         [&](std::string_view start) { return name.starts_with(start); });
    };
    const auto asks_for = [&](std::string_view link) {
      return file_.tokens.contain({".", link}) || file_.tokens.contain({"{", link, "}"});
    };
    const bool is_tree = asks_for("left") || asks_for("right");
    if (is_named({"root", "subRoot"}) ||
        (is_tree && (name == "p" || name == "q" || name == "node" || name == "tree")))
      return {Kind::tree_node};
    if (is_named({"head"}) || (asks_for("next") && is_named({"l1", "l2", "list"})))
      return {Kind::list_node, name == "lists" ? 1 : 0};
    return {Kind::any};
  }

  /// The declared type if it holds all the values, since nothing checks a hint or a comment; else theirs.
  static Type type_for(Type declared, std::vector<Value> values) {
    const auto holds = [&](const Value& value) { return read_as(declared, value).has_value(); };
    if (declared.kind != Kind::any && std::all_of(values.begin(), values.end(), holds)) return declared;
    const Type seen = type_of(Value::of_array(std::move(values))).element();
    if (seen.kind == Kind::nothing) return {Kind::any, std::max(seen.depth, declared.depth)};
    return seen;
  }

  void complete(Signature& signature, const std::vector<KnownCall>& calls) const {
    const bool is_dynamic = family_ == program::Family::python || family_ == program::Family::javascript ||
                            family_ == program::Family::perl;
    std::vector<Parameter>& parameters = signature.parameters;
    // A Perl sub may take its arguments in any way.
    if (family_ == program::Family::perl && !calls.empty() &&
        parameters.size() != calls[0].arguments.size()) {
      parameters.clear();
      while (parameters.size() < calls[0].arguments.size()) add_unnamed_parameter(parameters);
    }
    Kind nodes = Kind::nothing;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      Type& type = parameters[index].type;
      if (is_dynamic && type.is(Kind::any)) type = guessed_node_type(parameters[index].name);
      std::vector<Value> values;
      for (const KnownCall& call : calls) {
        if (index < call.arguments.size()) values.push_back(call.arguments[index]);
      }
      if (is_dynamic || type.kind == Kind::any) type = type_for(type, std::move(values));
      if (type.kind == Kind::list_node || type.kind == Kind::tree_node) nodes = type.kind;
    }

    Type& result = signature.result;
    std::vector<Value> results;
    for (const KnownCall& call : calls) {
      if (call.result && call.result->form != Value::Form::null) results.push_back(*call.result);
    }
    const bool gives_only_null =
        results.empty() && std::any_of(calls.begin(), calls.end(),
                                       [](const KnownCall& call) { return call.result.has_value(); });
    if (result.is(Kind::any) && gives_only_null) result = {};
    if (result.is(Kind::nothing) || (!is_dynamic && result.kind != Kind::any)) return;
    // A list of numbers reads the same as a list or a tree of them.
    const bool may_be_node =
        result.is(Kind::any) && nodes != Kind::nothing && !results.empty() && results[0].is_array();
    result = type_for(may_be_node ? Type{nodes} : result, std::move(results));
  }

  const SourceFile& file_;
  program::Family family_;
};

// A whole program may have a class Solution too, and read its input through a library.
bool is_function(const SourceFile& file, const DriverLanguage& language, const Problem& problem) {
  const bool starts_itself = language.runs_alone(file) || file.tokens.contain({"Solution", "(", ")", "."}) ||
                             file.tokens.contain({"=", "Solution", "("});
  const bool is_documented =
      language.family == program::Family::javascript && file.text.find("@param {") != std::string::npos;
  return (SignatureFinder(file, language.family).has_solution_class() || is_documented) &&
         (problem.cases.empty() || !starts_itself);
}

}  // namespace

void infer_function(Problem& problem, const fs::path& source, std::string_view language) {
  const DriverLanguage* writer = driver_language_of(language, source);
  if (writer == nullptr) return;
  const SourceFile file(source, read_solution(source), writer->family);
  if (writer->runs_alone(file) && writer->reads_input(file)) return;
  const std::vector<KnownCall> calls = known_calls(problem);
  if (!problem.functions.empty()) {
    // Nothing but the site's own calls will be made, so its trees may have any shape.
    problem.policies.solutions_are_functions |= SignatureFinder(file, writer->family).has_solution_class() &&
                                                calls.size() == problem.cases.size() && !problem.generator &&
                                                !missing_depths(problem).empty();
    return;
  }
  if (calls.empty() && !is_function(file, *writer, problem)) return;

  const SignatureFinder finder(file, writer->family);
  const bool is_class =
      !calls.empty() && is_series_of_calls(calls[0].arguments) &&
      (file.defines_type(calls[0].arguments[0].items[0].text) || !finder.has_solution_class()) &&
      std::isupper(static_cast<unsigned char>(calls[0].arguments[0].items[0].text[0])) != 0;
  const std::optional<Declaration> declared = is_class ? finder.whole_class(calls) : finder.function(calls);
  if (calls.empty() && (!declared || declared->signature.parameters.empty())) return;
  const std::string name = printable(display_path(source).native());
  if (!declared) {
    problem.unsupported =
        fmt::format("its cases are calls, and {} has no class Solution with a method", name);
    return;
  }
  if (!declared->foreign_type.empty()) {
    problem.unsupported =
        fmt::format("{} in {} has the type {}, and the judge knows only ListNode and TreeNode",
                    declared->signature.name, name, declared->foreign_type);
    return;
  }
  problem.functions = {{to_string(declared->signature), {display_path(source)}}};
  problem.policies.solutions_are_functions = true;
}

}  // namespace judge::functions
