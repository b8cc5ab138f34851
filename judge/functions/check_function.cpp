#include "functions/check_function.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "functions/arguments.hpp"
#include "functions/driver_language.hpp"
#include "input/binding.hpp"
#include "input/model/syntax.hpp"
#include "input/search/subtests.hpp"
#include "problem/fault.hpp"

namespace judge::functions {
namespace {

constexpr std::string_view python_check_runtime =
#include "functions/embedded/check_driver.py.inc"
    ;
constexpr std::string_view cpp_argument_reader =
#include "functions/embedded/driver.hpp.inc"
    ;
constexpr std::string_view cpp_check_runtime =
#include "functions/embedded/check_driver.hpp.inc"
    ;

bool is_python_file(const fs::path& file) { return file.extension() == ".py"; }

SourceFile check_source(const fs::path& file) {
  return {file, with_lf_endings(read_text(file)),
          is_python_file(file) ? program::Family::python : program::Family::c};
}

std::optional<input::Id> variable_named(const input::Description* description, const std::string& name) {
  if (description == nullptr) return std::nullopt;
  const std::vector<input::Variable>& variables = description->syntax().variables;
  const auto found = std::ranges::find(variables, name, &input::Variable::name);
  return found == variables.end() ? std::nullopt
                                  : std::optional(static_cast<input::Id>(found - variables.begin()));
}

bool is_per_subtest(const input::Description& description, input::Id variable) {
  return input::has_subtests(description) && description.syntax().variables[variable].depth > 0;
}

std::string described_cpp_type(const input::Description* description, const std::string& name) {
  const std::optional<input::Id> variable = variable_named(description, name);
  if (!variable) return "long long";
  const input::Type& type = description->syntax().variables[*variable].type;
  std::string text = type.is_text ? "std::string" : type.scale > 0 ? "double" : "std::int64_t";
  for (int rank = is_per_subtest(*description, *variable) ? 1 : 0; rank < type.rank; ++rank)
    text = fmt::format("std::vector<{}>", text);
  return text;
}

std::string python_check_driver(const SourceFile& source, const CheckFunction& function) {
  std::vector<std::string> names;
  names.reserve(function.parameters.size());
  for (const auto& parameter : function.parameters) names.push_back(string_literal(parameter.name));
  // The user's lines come first, and so keep their numbers.
  return fmt::format("{}\n\n{}\n\njudge_check(check, [{}])\n", source.text, python_check_runtime,
                     join(names, ", "));
}

std::string cpp_check_driver(const SourceFile& source, const CheckFunction& function,
                             const input::Description* description) {
  // C++ allows no method named `int`, and its assert would abort. The new names keep every column.
  std::string text = source.text;
  for (std::size_t index = 0; index < source.tokens.size(); ++index) {
    const std::size_t offset = source.tokens[index].offset;
    if (source.tokens.match_at(index - 1, {".", "int", "("})) text.replace(offset, 3, "Int");
    if (source.tokens.match_at(index, {"assert", "("})) text.replace(offset, 6, "Assert");
  }
  std::string reads;
  std::vector<std::string> arguments;
  for (const auto& [name, type] : function.parameters) {
    arguments.push_back("judge_" + name);
    if (name == "out") continue;
    reads += fmt::format("    auto judge_{} = judge_arguments.next<std::decay_t<{}>>();\n", name,
                         type.empty() ? described_cpp_type(description, name) : type);
  }
  return fmt::format(
      "#include <bits/stdc++.h>\n#line 1 \"judge_driver\"\n{}{}using namespace std;\n#line 1 {}\n{}\n"
      "#line 1 \"judge_driver\"\nsigned main() {{\n  judge_driver::check_all([](judge_driver::Reader& "
      "judge_arguments) {{\n{}"
      "    return [=](Output& judge_out) mutable {{ return ::check({}); }};\n  }});\n}}\n",
      cpp_argument_reader, cpp_check_runtime, string_literal(function.file.filename().string()), text, reads,
      join(arguments, ", "));
}

}  // namespace

CheckFunction read_check_function(const fs::path& file) {
  const SourceFile source = check_source(file);
  const TokenList& tokens = source.tokens;
  const Definition* definition = source.find("check");
  if (definition == nullptr || definition->in_class)
    throw Error(Location{file}, "this checker has no function `check` at its top level",
                "write one such as: def check(n, a, out): return a[out.int(1, n) - 1]");

  const bool is_python = is_python_file(file);
  CheckFunction function{.file = file,
                         .returns_value = !is_python && tokens[definition->token - 1].text != "void"};
  const std::size_t close = tokens.closing(definition->token + 1);
  int depth = 0;
  for (std::size_t index = definition->token + 2, start = index; index <= close; ++index) {
    if (index < close && tokens[index].is_any_of({"(", "[", "<"})) ++depth;
    if (index < close && tokens[index].is_any_of({")", "]", ">"})) --depth;
    if (index == start || (index < close && (depth > 0 || tokens[index].text != ","))) continue;
    const std::string_view name = tokens[is_python ? start : index - 1].text;
    const std::string type(tokens[start].text.data(), name.data());
    function.parameters.push_back({std::string(name), type.find("auto") == std::string::npos ? type : ""});
    start = index + 1;
  }
  for (std::size_t index = 0; is_python && index + 1 < tokens.size(); ++index) {
    const bool ends_line = source.text.find('\n', tokens[index].end()) < tokens[index + 1].offset;
    function.returns_value =
        function.returns_value || (tokens[index].is_any_of({"return", "yield"}) && !ends_line);
  }
  return function;
}

program::Source write_check_driver(const CheckFunction& function, const program::Source& checker,
                                   const input::Description* description, const Cache& cache) {
  const SourceFile source = check_source(function.file);
  const std::string text = is_python_file(function.file) ? python_check_driver(source, function)
                                                         : cpp_check_driver(source, function, description);
  return driver_source(checker, checker.language, {{{function.file.filename(), text}}, {}}, cache);
}

std::vector<CheckArgument> bind_parameters(const CheckFunction& function,
                                           const input::Description* description) {
  std::vector<CheckArgument> arguments;
  for (const auto& parameter : function.parameters) {
    if (parameter.name == "out") continue;
    if (const auto variable = variable_named(description, parameter.name)) {
      arguments.push_back({*variable, is_per_subtest(*description, *variable)});
      continue;
    }
    if (description == nullptr) {
      throw Error(
          Location{function.file},
          fmt::format("check takes '{}' from the input's description, and there is none", parameter.name),
          "`judge describe --save` works one out; or give it with --input-format");
    }
    std::vector<std::string> names;
    for (const input::Declaration& declared : input::declarations(*description))
      names.push_back(declared.name);
    throw Error(Location{function.file},
                fmt::format("the parameter '{}' of check is not a name in the input format", parameter.name),
                "parameters take their values by name; the input format has " + join(names, ", "));
  }
  return arguments;
}

std::optional<input::Id> subtest_variable(const input::Description* description) {
  const auto subtests =
      description != nullptr ? input::subtest_block_of(description->syntax()) : std::nullopt;
  if (!subtests || description->syntax().blocks[subtests->block].variables.empty()) return std::nullopt;
  return description->syntax().blocks[subtests->block].variables.front();
}

std::string check_driver_input(const CheckFunction& function, const Signature& signature,
                               std::string_view arguments) {
  const std::vector<Value> values = parse_json(arguments).value_or(Value()).items;
  std::string text = "1\n";
  for (const auto& parameter : function.parameters) {
    if (parameter.name == "out") continue;
    const auto found = std::ranges::find(signature.parameters, parameter.name, &Parameter::name);
    if (found == signature.parameters.end()) {
      throw Error(Location{function.file},
                  fmt::format("the parameter '{}' of check is not one of {}", parameter.name, signature.name),
                  "parameters take their values by name; the signature is " + to_string(signature));
    }
    text.append(to_json(values.at(found - signature.parameters.begin()))).append("\n");
  }
  return text;
}

std::string check_driver_input(const CheckFunction& function, const input::Description* description,
                               std::string_view input) {
  const std::vector<CheckArgument> arguments = bind_parameters(function, description);
  const std::optional<input::Id> counted = subtest_variable(description);
  if (arguments.empty() && !counted) return "1\n";
  input::Data data;
  try {
    data = input::data_of(*description, input);
  } catch (const Error& error) {
    throw problem_fault(
        fmt::format("check cannot be called, as line {} of the input does not fit its description: {}",
                    error.where.line, error.what()),
        error.excerpt);
  }
  const auto datum_named = [&](input::Id variable) -> const input::Datum& {
    return data[description->syntax().variables[variable].name];
  };
  const std::size_t calls = counted ? datum_named(*counted).items.size() : 1;
  std::string text = std::to_string(calls) + "\n";
  for (std::size_t call = 0; call < calls; ++call) {
    for (const CheckArgument& argument : arguments) {
      const input::Datum& whole = datum_named(argument.variable);
      text += to_json(value_of(argument.per_subtest ? whole.items.at(call) : whole));
      text += '\n';
    }
  }
  return text;
}

}  // namespace judge::functions
