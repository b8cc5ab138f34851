#include "workflow/new.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/problem_writer.hpp"

namespace judge::workflow {
namespace {

constexpr std::string_view problem_template =
#include "workflow/embedded/new/problem.yaml.inc"
    ;
constexpr std::string_view statement_template =
#include "workflow/embedded/new/statement.md.inc"
    ;
constexpr std::string_view samples_template =
#include "workflow/embedded/new/samples.yaml.inc"
    ;
constexpr std::string_view reference_template =
#include "workflow/embedded/new/main.cpp.inc"
    ;
constexpr std::string_view wrong_solution_template =
#include "workflow/embedded/new/overflow.cpp.inc"
    ;

std::string title_for_name(std::string name) {
  std::replace_if(
      name.begin(), name.end(), [](char letter) { return letter == '-' || letter == '_'; }, ' ');
  name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
  return name;
}

formats::NewProblem problem_from_template(const std::string& name) {
  const std::string title = title_for_name(name);
  return {name,
          {{"problem.yaml", replace_all(problem_template, "{title}", formats::yaml_scalar(title))},
           {"statement.md", replace_all(statement_template, "{title}", title)},
           {"testcases/samples.yaml", std::string(samples_template)},
           {"solutions/main.cpp", std::string(reference_template)},
           {"solutions/overflow.cpp", std::string(wrong_solution_template)}}};
}

}  // namespace

StartedProblem start_problem(const std::string& name) {
  const fs::path typed = formats::full_path(name);
  const std::string own_name = typed.filename();
  if (trim(name).empty() || own_name.empty() || own_name[0] == '.' || own_name[0] == '-' ||
      printable(name) != name || name.find_first_of("\n\t") != std::string::npos) {
    throw Error(fmt::format("\"{}\" cannot name a problem", printable(name)), "use a name such as two-sum");
  }
  const fs::path folder = formats::new_problem_folder(typed.parent_path(), own_name);
  if (formats::is_present(folder) && !(formats::is_folder(folder) && fs::is_empty(folder))) {
    throw Error(fmt::format("{} exists already", display_path(folder).string()), "choose another name");
  }
  const bool goes_by_name = folder.parent_path() == fs::current_path() / "problems";
  const std::string argument = goes_by_name ? own_name : display_path(folder).string();
  return {own_name, argument,
          formats::write_new_problem(typed.parent_path(), problem_from_template(own_name))};
}

}  // namespace judge::workflow
