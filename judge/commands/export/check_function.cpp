#include "commands/export/check_function.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "commands/export/input_validator.hpp"
#include "commands/export/python_expression.hpp"
#include "functions/check_function.hpp"

namespace judge::commands::exporting {
namespace {

constexpr std::string_view call_check_source =
#include "commands/export/embedded/call_check.py.inc"
    ;

/// The input validator, with a `check` that returns all that it has read.
std::string input_reader_for(const input::Description& description) {
  const std::string validator = input_validator_for(description);
  return validator.substr(0, validator.rfind("\nif __name__")) + "    return locals()\n";
}

}  // namespace

Tool validator_calling(const PackageContents& contents, const Tool& driver, const fs::path& scratch) {
  const input::Description* description = contents.description;
  const auto name_of = [&](input::Id id) {
    return python::string_literal(python::variable_name(description->syntax(), id));
  };
  std::string arguments;
  for (const auto& argument :
       bind_parameters(functions::read_check_function(driver.source.original), description))
    arguments +=
        fmt::format("({}, {}), ", name_of(argument.variable), argument.per_subtest ? "True" : "False");
  const std::optional<input::Id> counted = functions::subtest_variable(description);
  const fs::path file = driver.source.path.filename();
  const compare::Options& options = contents.problem.comparison;

  Tool tool{{.path = scratch / "call_check.py"}, Protocol::kattis};
  write_file(tool.source.path,
             fmt::format(
                 "{}\n\n{}\n\nsys.exit(call_check({}, {}, [{}], {}, {}, {}))\n", call_check_source,
                 description != nullptr ? input_reader_for(*description) : "",
                 description != nullptr ? "check(Reader(open(sys.argv[1], 'rb').read(), []))" : "{}",
                 counted ? name_of(*counted) : "None", arguments,
                 python::string_literal(file.extension() == ".py" ? portable_name(file.string()) : "program"),
                 options.tolerance.value_or(0), options.ignore_case ? "True" : "False"));
  return tool;
}

}  // namespace judge::commands::exporting
