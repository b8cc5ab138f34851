#include "commands/profile/hash_tables.hpp"

#include <sstream>

namespace judge::commands::profile {
namespace {

constexpr std::string_view bucket_counts_source =
#include "commands/profile/embedded/bucket_counts.cpp.inc"
    ;

/// Empty if the program cannot be built.
std::string bucket_counts(grade::Session& session, const std::string& language,
                          const program::BuildOptions& options, std::size_t keys) {
  const TempFolder folder;
  const program::Source source{.path = folder.path() / "bucket_counts.cpp", .language = language};
  write_file(source.path, bucket_counts_source);
  process::Runner& runner = session.workers.first().runner;
  const program::Build build = session.builder.build(runner, source, options);
  if (!build.program) return {};

  const process::Limits limits;
  process::Command command = build.program->command(limits.memory);
  command.input = Blob(std::to_string(keys));
  command.warm_start = process::WarmStart::none;
  if (!session.options.sandbox) command.confinement.reset();
  return runner.run(command, limits).output.text();
}

std::vector<Collision> cpp_collisions(const std::string& counts, const KeySpace& space) {
  std::istringstream numbers(counts);
  Rehash reserved;
  if (!(numbers >> reserved.buckets)) return {};
  std::vector<Rehash> rehashes;
  for (Rehash next; numbers >> next.keys >> next.buckets;) rehashes.push_back(next);
  return {chained_collision("unordered_map", rehashes, space),
          chained_collision("unordered_map after reserve", {reserved}, space)};
}

}  // namespace

FindCollisions collisions_for(const grade::Context& context, const grade::BuiltSolution& built,
                              const program::BuildOptions& options) {
  return [&session = context.session, language = built.language, options](const KeySpace& space) {
    const bool is_executable = language == "executable";
    const std::string extension = is_executable ? "" : session.builder.extension_of(language);
    std::vector<Collision> found;
    if (extension == ".cpp")
      found = cpp_collisions(bucket_counts(session, language, options, space.count), space);
    if (extension == ".py") found = {python_dict_collision(space), python_set_collision(space)};
    return found;
  };
}

}  // namespace judge::commands::profile
