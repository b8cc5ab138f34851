#include "formats/native/problem_file.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/format_version.hpp"
#include "formats/native/expectations.hpp"
#include "formats/native/keys.hpp"
#include "formats/native/layout.hpp"
#include "formats/settings.hpp"
#include "formats/tool_command.hpp"
#include "formats/yaml/parse.hpp"
#include "formats/yaml/verbatim.hpp"
#include "program/language_table.hpp"

namespace judge::formats {
namespace {

void read_native_limits(const YamlNode& root, Problem& problem) {
  if (const YamlNode* time = root.find("time_limit"))
    problem.time_limit = parse_time_limit(time->text(), time->where());
  if (const YamlNode* size = root.find("memory_limit"))
    problem.memory_limit = parse_size(size->text(), size->where());
  if (const YamlNode* size = root.find("output_limit"))
    problem.output_limit = parse_size(size->text(), size->where());
}

void read_time_multipliers(const YamlNode& root, Problem& problem) {
  const YamlNode* multipliers = root.find("time_multipliers");
  if (multipliers == nullptr) return;
  const program::LanguageTable languages(read_settings(settings_files(problem.folder)).languages);
  for (const YamlEntry& entry : multipliers->entries()) {
    const double factor = entry.value.number();
    if (factor < 0.001 || factor > 1000) throw entry.value.error("a multiplier must be from 0.001 to 1000");
    try {
      problem.time_multipliers[languages.named(entry.key.text()).name] = factor;
    } catch (const Error& error) {
      // The problem's author may have a language in their own settings.
      problem.warnings.push_back({entry.key.where(), fmt::format("{}; {}", error.what(), error.hint)});
    }
  }
}

void read_comparison(const YamlNode& root, compare::Options& options) {
  if (const YamlNode* mode = root.find("compare"))
    options.mode = compare::parse_mode(to_lower(mode->text()), mode->where());
  if (const YamlNode* tolerance = root.find("tolerance")) {
    options.tolerance = compare::parse_tolerance(tolerance->text(), tolerance->where());
  }
  if (const YamlNode* flag = root.find("ignore_case")) options.ignore_case = flag->boolean();
}

std::string working_file_name(const YamlNode* node) {
  if (node == nullptr) return {};
  const std::string& name = node->text();
  if (!is_plain_file_name(name)) {
    throw node->error("expected the name of a file in the solution's working folder", "write it like a.in");
  }
  return name;
}

NamedFiles read_named_files(const YamlNode& node) {
  node.allow_only(keys::io);
  NamedFiles files{working_file_name(node.find("read")), working_file_name(node.find("write"))};
  if (!files.read.empty() && files.read == files.write) throw node.error("read and write name the same file");
  return files;
}

struct ToolEntry {
  const YamlNode& command;
  Protocol protocol = Protocol::testlib;
};

ToolEntry read_tool_entry(const YamlNode& node) {
  if (!node.is_map()) return {node};
  node.allow_only(keys::tool);
  const YamlNode* command = node.find("program");
  if (command == nullptr)
    throw node.error("\"program\" is missing", "write {program: check.cpp, protocol: kattis}");
  const YamlNode* protocol = node.find("protocol");
  if (protocol == nullptr || protocol->text() == "testlib") return {*command};
  if (protocol->text() != "kattis")
    throw protocol->error("unknown protocol", "the protocols are testlib and kattis");
  return {*command, Protocol::kattis};
}

Tool read_native_tool(const YamlNode& node, const Problem& problem) {
  const ToolEntry entry = read_tool_entry(node);
  Tool tool =
      parse_tool(entry.command.text(), {problem.settings_folder, problem.folder}, entry.command.where());
  tool.protocol = entry.protocol;
  return tool;
}

void read_native_tools(const YamlNode& root, Problem& problem) {
  if (const YamlNode* checker = root.find("checker")) {
    const ToolEntry entry = read_tool_entry(*checker);
    set_checker(problem, entry.command.text(), {problem.settings_folder, problem.folder},
                entry.command.where());
    if (auto* programs = std::get_if<CheckerPrograms>(&problem.checking))
      programs->tools[0].protocol = entry.protocol;
    for (const char* key : {"compare", "tolerance", "ignore_case"}) {
      const YamlEntry* unused = root.entry(key);
      if (unused != nullptr && (std::string_view(key) == "compare" || !is_check_function(problem.checking))) {
        problem.warnings.push_back(
            {unused->key.where(), fmt::format("{} has no effect beside a checker", key)});
      }
    }
  }
  if (const YamlNode* interactor = root.find("interactor"))
    problem.interactor = read_native_tool(*interactor, problem);
  if (const YamlEntry* checker = root.entry("checker");
      checker != nullptr && problem.interactor && problem.interactor->protocol == Protocol::kattis) {
    problem.warnings.push_back({checker->key.where(), "checker has no effect beside a Kattis interactor"});
  }
  if (const YamlNode* generator = root.find("generator"))
    problem.generator =
        parse_tool(generator->text(), {problem.settings_folder, problem.folder}, generator->where());
  if (const YamlNode* validators = root.find("validator")) {
    problem.validators.clear();
    for (const YamlNode& node : validators->one_or_many())
      problem.validators.push_back(read_native_tool(node, problem));
  }
}

void apply_problem_file(const YamlNode& root, Problem& problem) {
  check_format_version(root);
  if (const YamlEntry* cases = root.entry("cases")) {
    throw cases->key.error(
        "cases do not go in problem.yaml",
        fmt::format("move them to {}", display_path(problem.cases_folder / "samples.yaml").string()));
  }
  root.allow_only(keys::problem);
  if (const YamlNode* title = root.find("title")) problem.title = title->prose();
  if (const YamlNode* source = root.find("source")) problem.source = source->prose();
  if (const YamlEntry* description = root.entry("input_format")) {
    verbatim_text(*description, problem.warnings);
    problem.input_format = description->value.written();
  }
  if (const YamlNode* signatures = root.find("function")) {
    problem.functions.clear();
    for (const YamlNode& signature : signatures->one_or_many())
      problem.functions.push_back(signature.written());
  }
  if (const YamlNode* io = root.find("io")) problem.io = read_named_files(*io);
  read_native_limits(root, problem);
  read_time_multipliers(root, problem);
  read_comparison(root, problem.comparison);
  read_native_tools(root, problem);
  read_expectations(root, problem);
  if (const YamlNode* graders = root.find("grader")) {
    std::vector<std::string> names;
    for (const YamlNode& node : graders->one_or_many()) names.push_back(node.text());
    set_graders(problem, names, {problem.settings_folder, problem.folder}, graders->where());
  }
}

}  // namespace

void apply_problem_files(Problem& problem) {
  const fs::path statement =
      list_folder(problem.settings_folder)
          .file_named({"statement.md", "statement.tex", "statement.pdf", "statement.txt"});
  if (!statement.empty()) problem.statement = statement;
  const std::vector<fs::path> files = problem_files_in(problem.settings_folder);
  // What a person wrote has the last word.
  for (auto file = files.rbegin(); file != files.rend(); ++file)
    apply_problem_file(read_yaml(*file), problem);
}

}  // namespace judge::formats
