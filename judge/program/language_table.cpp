#include "program/language_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/files.hpp"
#include "base/text.hpp"
#include "process/which.hpp"
#include "program/placeholders.hpp"
#include "program/source_files.hpp"

namespace judge::program {
namespace {

MissingToolchain unknown_language_of(const fs::path& path) {
  return MissingToolchain(fmt::format("cannot tell the language of {}", display_path(path).string()),
                          "name it with --lang, or add the language to judge.yaml");
}

void complete_new_row(Language& row, const Location& where) {
  if (row.run.empty() && !row.compile.empty()) row.run = {"{output}"};
  if (row.run.empty()) {
    throw Error(where, fmt::format("the language \"{}\" is not built in and has no command", row.name),
                "give it `compile` or `run`, such as run: ruby {source}");
  }
  if (row.compiler.empty()) row.compiler = (row.compile.empty() ? row.run : row.compile).front();
  if (row.compiler.starts_with('{')) {
    throw Error(where, fmt::format("the language \"{}\" names no compiler", row.name),
                "set `compiler`, or start its command with a program's name");
  }
}

}  // namespace

LanguageTable::LanguageTable(const std::vector<LanguageSetting>& settings) : rows_(builtin_languages()) {
  for (const LanguageSetting& setting : settings) apply(setting);
  for (const LanguageSetting& setting : settings) {
    const auto row = std::ranges::find(rows_, named(setting.name).name, &Language::name);
    complete_new_row(*row, setting.where);
  }
}

void LanguageTable::apply(const LanguageSetting& setting) {
  auto row = std::ranges::find(rows_, setting.name, &Language::name);
  if (row == rows_.end()) row = rows_.insert(row, {.name = setting.name});

  // Settings from before C# was built in give it commands that know nothing of its row.
  if (!row->fallback.empty() && (setting.compile || setting.run))
    *row = {row->name, row->family, row->extensions};
  if (!row->fallback.empty() && setting.compiler == named(row->fallback).compiler) {
    *row = Language(named(row->fallback));
    row->name = setting.name;
  }

  check_placeholders(setting.compile.value_or(Words()), setting.where);
  check_placeholders(setting.run.value_or(Words()), setting.where);
  if (setting.compile) {
    row->compile = *setting.compile;
    row->static_flags.clear();
    if (!row->compile.empty() && !row->compile.front().starts_with('{')) row->compiler = row->compile.front();
  }
  if (setting.compiler) row->compiler = *setting.compiler;
  if (setting.compiler || setting.package) row->package = setting.package.value_or("");
  if (setting.flags) row->flags = *setting.flags;
  if (setting.run) row->run = *setting.run;
  if (setting.extensions) {
    row->extensions = *setting.extensions;
    std::rotate(rows_.begin(), row, row + 1);
  }
}

const Language* LanguageTable::find(std::string_view name) const {
  for (const auto field : {&Language::name, &Language::compiler}) {
    const auto row = std::ranges::find(rows_, name, field);
    if (row != rows_.end()) return &*row;
  }
  return by_extension(fmt::format("file.{}", name));
}

const Language& LanguageTable::named(std::string_view name) const {
  if (const Language* row = find(name)) return *row;
  if (const Language* row = find(to_lower(name))) return *row;
  if (name == "python3") return named("python");
  if (to_lower(name) == "c#") return named("csharp");
  Words names;
  for (const Language& row : rows_) names.push_back(row.name);
  // Sites name a language with its version, as in c++17 and java21.
  const std::string plain =
      replace_all(to_lower(name.substr(0, name.find_last_not_of("0123456789. ") + 1)), "++", "pp");
  const std::optional<std::string> meant = find(plain) != nullptr ? plain : nearest_word(name, names);
  throw MissingToolchain(fmt::format("unknown language \"{}\"", printable(name)),
                         meant ? fmt::format("did you mean \"{}\"?", *meant)
                               : fmt::format("use one of {}, or add it to judge.yaml", join(names, ", ")));
}

const Language* LanguageTable::by_extension(const fs::path& file) const {
  // The exact spelling goes first, since .C is not .c.
  for (const std::string& extension : {file.extension().string(), to_lower(file.extension().string())}) {
    for (const Language& row : rows_) {
      if (std::ranges::count(row.extensions, extension) > 0) return &row;
    }
  }
  return nullptr;
}

const Language* LanguageTable::of_file(const fs::path& file) const {
  const Language* language = by_extension(file);
  if (language != nullptr && language->family != Family::python) return language;

  const std::string opening = opening_of(file);
  const Words interpreter = interpreter_of(opening);
  const std::string program = interpreter.empty() ? "" : fs::path(interpreter.front()).filename().string();
  if (program.starts_with("python2")) return &named("python2");
  if (program == "pypy3" && process::which(program)) return &named("pypy");
  if (language != nullptr) return language;
  if (program.starts_with("python")) return &named("python");
  if (const Language* row = find(program); row != nullptr && row->is_script()) return row;
  if (is_machine_code(opening) || !interpreter.empty() || file.extension() == ".sh") return nullptr;
  throw unknown_language_of(file);
}

const Language* LanguageTable::of_folder(const Source& source) const {
  const std::vector<fs::path> files = files_under(source.path);
  std::map<const Language*, int> counts;
  for (const fs::path& file : files) {
    if (by_extension(file) != nullptr) ++counts[of_file(source.path / file)];
  }
  // A C++ compiler takes C files too, and the reverse does not hold.
  if (counts.contains(&named("cpp"))) counts.erase(&named("c"));
  if (counts.empty()) throw unknown_language_of(source.path);
  const auto rank = [](const auto& count) { return std::pair(!count.first->is_script(), count.second); };
  return std::ranges::max_element(counts, {}, rank)->first;
}

const Language* LanguageTable::language_of(const Source& source) const {
  std::error_code error;
  const fs::file_status status = fs::status(source.path, error);
  if (error)
    throw Error(fmt::format("cannot read {}: {}", display_path(source.path).string(), error.message()));
  if (!fs::is_directory(status) && !fs::is_regular_file(status)) {
    throw Error(fmt::format("{} is neither a file nor a folder", display_path(source.path).string()));
  }
  if (source.language == executable_language || has_own_scripts(source)) return nullptr;
  if (!source.language.empty()) return &named(source.language);
  return fs::is_directory(status) ? of_folder(source) : of_file(source.path);
}

}  // namespace judge::program
