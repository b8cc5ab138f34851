#include "functions/driver.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "functions/driver_language.hpp"

namespace judge::functions {
namespace {

bool accepts_arguments(const Definition& definition, const Signature& signature) {
  const std::size_t count = signature.parameters.size();
  return definition.fewest_arguments <= count && count <= definition.most_arguments;
}

/// A file may have a helper whose name differs only by an underscore, or a namesake in another class.
int match_score(const Definition& definition, const Signature& signature) {
  const bool looks_private = definition.name.starts_with('_') || definition.name.ends_with('_');
  return (accepts_arguments(definition, signature) ? 8 : 0) + (definition.is_in("Solution") ? 4 : 0) +
         (looks_private ? 0 : 2) + (definition.name == signature.name ? 1 : 0);
}

struct Match {
  const Definition* definition = nullptr;
  std::size_t signature = 0;
};

Match best_match(const SourceFile& file, const std::vector<Signature>& accepted) {
  Match best;
  int highest = -1;
  for (std::size_t index = 0; index < accepted.size(); ++index) {
    for (const Definition& definition : file.definitions) {
      if (!same_name(definition.name, accepted[index].name)) continue;
      const int score = match_score(definition, accepted[index]);
      if (score > highest) best = {&definition, index};
      highest = std::max(highest, score);
    }
  }
  return best;
}

Driver mismatch(const SourceFile& file, const std::string& cause, const std::vector<Signature>& accepted) {
  Driver driver;
  driver.mismatch = printable(display_path(file.path).string() + ": " + cause) + "\n";
  for (const Signature& signature : accepted) driver.mismatch += "  expected " + to_string(signature) + "\n";
  return driver;
}

std::string missing_function(const SourceFile& file) {
  std::vector<std::string> names;
  names.reserve(file.definitions.size());
  for (const Definition& definition : file.definitions) names.push_back(definition.name);
  return "not a whole program, and no function has the right name\n  found    " +
         clip(join(names, ", "), 200);
}

fs::path stored(const DriverFiles& files, const Cache& cache) {
  Hasher hasher;
  for (const auto& [name, text] : files.texts) hasher.add(name).add(text);
  const Hash key = hasher.finish();
  if (auto folder = cache.find_folder("driver", key)) return *folder;
  TempFolder staged = cache.stage();
  for (const auto& [name, text] : files.texts) write_file(staged.path() / name, text);
  return cache.store_folder("driver", key, std::move(staged));
}

Driver class_driver(const program::Source& solution, std::string_view language, const SourceFile& file,
                    const Signature& signature, const Cache& cache) {
  if (!file.defines_type(signature.name))
    return mismatch(file, "there is no class " + signature.name, {signature});
  const Definition constructor{.name = signature.name, .scopes = {signature.name}, .in_class = true};
  Calls calls = {{file, constructor, signature}};
  calls.reserve(signature.methods.size() + 1);
  for (const Signature& method : signature.methods) {
    const Definition* found = file.find_method(signature.name, method.name, method.parameters.size());
    if (found == nullptr || !accepts_arguments(*found, method))
      return mismatch(file, fmt::format("{} has no such method", signature.name), {method});
    calls.push_back({file, *found, method});
  }
  const DriverFiles files = driver_language_of(language, solution.path)->write(calls);
  return {.source = driver_source(solution, language, files, cache), .is_leetcode_style = true};
}

}  // namespace

program::Source driver_source(const program::Source& solution, std::string_view language,
                              const DriverFiles& files, const Cache& cache) {
  program::Source source = solution;
  source.original = solution.path;
  source.language = language;
  source.entry_point = files.entry_point;
  source.include_paths.push_back(fs::absolute(solution.path).parent_path());
  source.path = stored(files, cache);
  if (files.entry_point.empty()) source.path /= files.texts.begin()->first;
  return source;
}

bool has_driver(const program::Source& solution, std::string_view language) {
  return driver_language_of(language, solution.path) != nullptr;
}

std::optional<Driver> write_driver(const program::Source& solution, std::string_view language,
                                   const std::vector<Signature>& accepted, const Cache& cache) {
  const DriverLanguage* writer = driver_language_of(language, solution.path);
  if (writer == nullptr || fs::is_directory(solution.path)) return std::nullopt;
  const SourceFile file(solution.path, read_solution(solution.path), writer->family);

  if (accepted.front().is_class) {
    if (writer->runs_alone(file) && writer->reads_input(file)) return std::nullopt;
    return class_driver(solution, language, file, accepted.front(), cache);
  }
  // A `main` that reads nothing only tries the function on examples.
  const Match match = best_match(file, accepted);
  if (writer->runs_alone(file) && (match.definition == nullptr || writer->reads_input(file))) {
    return std::nullopt;
  }
  // With no function in sight, the compiler is best placed to say what is wrong.
  if (file.definitions.empty()) return std::nullopt;
  if (match.definition == nullptr) return mismatch(file, missing_function(file), accepted);

  const Signature& signature = accepted[match.signature];
  if (!accepts_arguments(*match.definition, signature)) {
    const std::string cause = fmt::format("{} takes {}", match.definition->name,
                                          count_of(match.definition->most_arguments, "parameter"));
    return mismatch(file, cause, {signature});
  }
  const DriverFiles files = writer->write({{file, *match.definition, signature}});
  return Driver{driver_source(solution, language, files, cache),
                match.signature,
                {},
                match.definition->is_in("Solution")};
}

}  // namespace judge::functions
