#include "program/compile/compile.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "program/hints.hpp"

namespace judge::program {
namespace {

Compiled compile_in(const BuildContext& context, BuildFolder& folder, const Snapshot& snapshot,
                    PrecompiledHeaders& headers) {
  snapshot.write_to(folder.sources());
  const Language& language = context.language;
  if (language.name == executable_language) return run_build_script(folder, snapshot);
  if (language.family == Family::c && language.compile.empty())
    return compile_c(context, folder, snapshot, headers);
  if (std::optional<Compiled> compiled = compile_with_cargo(context, folder, snapshot)) return *compiled;
  return compile_by_table(context, folder, snapshot);
}

/// Reports show only the start of a long log, so there the hint goes first.
std::string with_hint(const std::string& log, Family family) {
  const std::string hint = hint_for(family, log);
  if (hint.empty()) return log;
  std::string text = "hint:";
  for (const std::string_view word : split_words(hint)) {
    const std::size_t column = text.size() - (text.rfind('\n') + 1);
    text += column + word.size() < 78 ? " " : "\n      ";
    text += word;
  }
  return split_lines(log).size() > 10 ? text + "\n\n" + log : log + text + '\n';
}

bool is_whole(const BuildFolder& folder, const Snapshot& snapshot, const Language& language) {
  std::error_code error;
  const auto is_there = [&](const auto& file) { return fs::exists(folder.sources() / file.first, error); };
  const bool may_move_sources = language.name == executable_language;
  return fs::exists(folder.scratch(), error) &&
         (may_move_sources || std::ranges::all_of(snapshot.files, is_there));
}

}  // namespace

BuildOutcome compile(const BuildContext& context, const Snapshot& snapshot, PrecompiledHeaders& headers,
                     std::string_view kind, const Hash& recipe) {
  // Whatever comes of a build is void if someone deleted the cache under it.
  for (int attempt = 0; attempt < 3; ++attempt) {
    BuildFolder folder(context);

    try {
      Compiled compiled = compile_in(context, folder, snapshot, headers);
      std::string& log = compiled.result.log;
      if (compiled.result.succeeded) write_file(folder.path() / log_name, log);
      if (!is_whole(folder, snapshot, context.language)) continue;
      if (compiled.result.succeeded) {
        return {store_artifact(context.cache, kind, recipe, folder.finish(), compiled.dependencies,
                               folder.started()),
                log};
      }
      return {std::nullopt, with_hint(log, context.language.family)};
    } catch (const Error&) {
      if (fs::exists(folder.scratch())) throw;
    }
  }
  throw Error("the cache was deleted during each attempt at a build", "run the command again");
}

}  // namespace judge::program
