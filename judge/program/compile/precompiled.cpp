#include "program/compile/precompiled.hpp"

#include "program/flags.hpp"
#include "program/origins.hpp"

namespace judge::program {
namespace {

constexpr std::string_view header_kind = "header";
constexpr std::string_view uses_kind = "header-uses";
constexpr std::string_view failed_mark = "failed";
constexpr const char* header_name = "preamble.hpp";

std::optional<Artifact> precompile(const BuildContext& context, const Preamble& preamble,
                                   const Words& include_flags, const Hash& recipe) {
  BuildFolder folder(context);
  write_file(folder.sources() / header_name, preamble.header);
  Words argv = {context.toolchain.executable.string()};
  append(argv, context.flags);
  append(argv, include_flags);
  if (context.toolchain.is_clang) append(argv, {"-Qunused-arguments", "-fpch-instantiate-templates"});
  append(argv, {"-MD", "-MF", "../scratch/rule", "-x", "c++-header", "-c", header_name, "-o",
                std::string(header_name) + ".gch"});
  // A warning from these lines has to be shown with the user's file, so by an ordinary build.
  if (const StepResult result = folder.run(argv); !result.succeeded || !result.log.empty())
    return std::nullopt;
  Dependencies dependencies;
  add_headers(dependencies, read_file(folder.scratch() / "rule"),
              imports_in(preamble.header, header_name, Family::c), header_folders(argv), folder.started());
  return store_artifact(context.cache, header_kind, recipe, folder.finish(), dependencies, folder.started());
}

}  // namespace

// Making one costs three ordinary builds and 100 MB. Someone who edits one solution should get it at once,
// but a contest's worth of solutions, each with a preamble of its own, should not get one each.
int PrecompiledHeaders::uses_before_precompiling(const BuildContext& context, const Preamble& preamble) {
  if (context.quick) return 1;  // Only those who build many versions ask for quick ones.
  if (!preamble.includes_everything) return 4;
  int uses = 2;
  if (!context.debug) std::call_once(first_, [&] { uses = 1; });
  return uses;
}

std::optional<Artifact> PrecompiledHeaders::find_or_make(const BuildContext& context,
                                                         const Preamble& preamble,
                                                         const Words& include_flags) {
  const Cache& cache = context.cache;
  Hasher hasher;
  hasher.add(context.hash()).add(preamble.header);
  for (const std::string& flag : include_flags) hasher.add(flag);
  const Hash recipe = hasher.finish();
  if (std::optional<Artifact> made = find_artifact(cache, header_kind, recipe)) return made;

  const Descriptor lock = cache.try_lock(recipe);
  if (!lock) return std::nullopt;
  if (std::optional<Artifact> made = find_artifact(cache, header_kind, recipe)) return made;

  const std::string uses = cache.find(uses_kind, recipe).value_or(Blob()).text();
  if (uses == failed_mark) return std::nullopt;
  if (static_cast<int>(uses.size()) + 1 < uses_before_precompiling(context, preamble)) {
    cache.store(uses_kind, recipe, Blob(uses + '|'));
    return std::nullopt;
  }
  std::optional<Artifact> made = precompile(context, preamble, include_flags, recipe);
  if (!made) cache.store(uses_kind, recipe, Blob(std::string(failed_mark)));
  return made;
}

Words PrecompiledHeaders::flags_for(const Artifact& header, const Toolchain& toolchain) {
  const std::string path = (header.folder / copies_folder / header_name).string();
  if (!toolchain.is_clang) return {"-include", path};
  // Clang would look for the header where it was staged. The cache has checked all that it rests on.
  return {"-include-pch", path + ".gch", "-Xclang", "-fno-validate-pch"};
}

}  // namespace judge::program
