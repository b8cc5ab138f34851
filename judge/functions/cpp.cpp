#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "functions/driver_language.hpp"

namespace judge::functions {
namespace {

constexpr std::string_view cpp_runtime =
#include "functions/embedded/driver.hpp.inc"
    ;
constexpr std::string_view cpp_list_node =
#include "functions/embedded/list_node.hpp.inc"
    ;
constexpr std::string_view cpp_tree_node =
#include "functions/embedded/tree_node.hpp.inc"
    ;

bool is_conditional(const TokenList& tokens, std::size_t place) {
  int open_conditions = 0;
  for (std::size_t index = 0; index < place; ++index) {
    if (tokens[index].text != "#") continue;
    if (tokens[index + 1].is_any_of({"if", "ifdef", "ifndef"})) ++open_conditions;
    if (tokens[index + 1].text == "endif") --open_conditions;
  }
  return open_conditions > 0;
}

bool cpp_reads_input(const SourceFile& file) {
  const TokenList& tokens = file.tokens;
  const Definition* main = file.find("main");
  if (main != nullptr && is_conditional(tokens, main->token)) return false;  // As under #ifdef LOCAL.
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (tokens[index].text == "cin" && !tokens.match_at(index + 1, {".", "tie"})) return true;
  }
  return tokens.contain_any_of({"scanf", "getchar", "getchar_unlocked", "gets", "stdin", "STDIN_FILENO",
                                "read", "mmap", "ifstream", "fstream", "fopen"});
}

bool cpp_runs_alone(const SourceFile& file) { return file.tokens.contain({"main", "("}); }

std::string usual_cpp_type(Type type) {
  if (type.depth > 0) return "std::vector<" + usual_cpp_type(type.element()) + ">";
  if (type.kind == Kind::list_node || type.kind == Kind::tree_node) return to_string(type) + "*";
  if (type.kind == Kind::long_integer) return "long long";
  return type.kind == Kind::string ? "std::string" : to_string(type);
}

/// The types as declared, unless overloads or templates leave no one declaration to ask.
std::string cpp_parameter_types(const Call& call, const std::string& qualified_name) {
  const auto& all = call.file.definitions;
  const auto overloads = std::count_if(all.begin(), all.end(), [&](const Definition& other) {
    return other.name == call.definition.name && other.scopes == call.definition.scopes;
  });
  if (overloads == 1 && !call.definition.is_generic && !call.signature.is_class) {
    return fmt::format("decltype(judge_driver::parameters_of(&{}))", qualified_name);
  }
  std::vector<std::string> types;
  types.reserve(call.signature.parameters.size());
  for (const Parameter& parameter : call.signature.parameters)
    types.push_back(usual_cpp_type(parameter.type));
  return "std::tuple<" + join(types, ", ") + ">";
}

// The user's macros are still in force here, and `#define int long long` is a common one.
constexpr std::string_view cpp_main = R"(
#undef main
#line 1 "judge_driver"
signed main() {{
  {object}
  judge_driver::run({is_class}, [&](auto judge_number, auto& judge_reader, auto& judge_writer) {{
{calls}  }});
}}
)";
constexpr std::string_view cpp_call = R"(    if (judge_number == {number}) {{
      judge_driver::call_with<{parameters}, {count}, {changed}>(judge_reader, judge_writer,
          [&](auto&... judge_arguments) -> decltype(auto) {{ return {callee}(judge_arguments...); }});
    }}
)";

std::string cpp_call_of(const Calls& calls, std::size_t number) {
  const Call& call = calls[number];
  const Definition& function = call.definition;
  const std::string scope = function.scopes.empty() ? "" : "::" + join(function.scopes, "::");
  const std::string qualified_name = scope + "::" + function.name;
  const std::string callee = call.signature.is_class ? "judge_object = new " + scope
                             : number > 0            ? "judge_object->" + function.name
                             : function.in_class     ? "(new " + scope + "())->" + function.name
                                                     : qualified_name;
  return fmt::format(cpp_call, fmt::arg("number", number),
                     fmt::arg("parameters", cpp_parameter_types(call, qualified_name)),
                     fmt::arg("count", call.signature.parameters.size()),
                     fmt::arg("changed", call.signature.changed_index()), fmt::arg("callee", callee));
}

/// LeetCode has C++23, whose lambdas take themselves as in `[&](this auto&& dfs, int i)`. The driver's macros
/// make those work with older compilers too.
std::string with_portable_lambdas(const SourceFile& file) {
  const TokenList& tokens = file.tokens;
  std::string text = file.text;
  for (std::size_t index = tokens.size(); index-- > 0;) {
    if (!tokens.match_at(index, {"]", "(", "this"}) || !tokens[index + 3].is_any_of({"auto", "const"}))
      continue;
    text.replace(tokens[index + 2].offset, tokens[index + 2].text.size(), "JUDGE_THIS");
    while (index > 0 && tokens[index].text != "[") --index;
    text.insert(tokens[index].offset, " JUDGE_RECURSIVE ");
  }
  return text;
}

DriverFiles write_cpp(const Calls& calls) {
  const Call& call = calls.front();
  std::string branches;
  for (std::size_t number = 0; number < calls.size(); ++number) branches += cpp_call_of(calls, number);

  std::string text = "#include <bits/stdc++.h>\n#line 1 \"judge_driver\"\n";
  text += cpp_runtime;
  if (call.lacks(Kind::list_node)) text += cpp_list_node;
  if (call.lacks(Kind::tree_node)) text += cpp_tree_node;
  text += "using namespace std;\n#define main judge_unused_main\n";
  text += "#line 1 " + string_literal(fs::absolute(call.file.path).string()) + "\n" +
          with_portable_lambdas(call.file) + "\n";
  const bool is_class = call.signature.is_class;
  text += fmt::format(
      cpp_main, fmt::arg("is_class", is_class), fmt::arg("calls", branches),
      fmt::arg("object", is_class ? "::" + call.signature.name + "* judge_object = nullptr;" : ""));
  return {{{call.file.path.filename(), text}}, {}};
}

}  // namespace

const DriverLanguage cpp_driver{"cpp",           ".cpp",         program::Family::c,
                                cpp_reads_input, cpp_runs_alone, write_cpp};

}  // namespace judge::functions
