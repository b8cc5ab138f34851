#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/invocation.hpp"
#include "cli/options.hpp"
#include "commands/bundle/expand.hpp"
#include "commands/commands.hpp"
#include "program/flags.hpp"
#include "program/language_table.hpp"

namespace judge::commands {
namespace {

bundle::Expansion expansion_of(grade::Session& session, const program::Source& source,
                               const program::BuildOptions& options) {
  const program::LanguageTable languages(session.settings.languages);
  const program::Language* language = languages.language_of(source);
  if (language == nullptr || fs::is_directory(source.path))
    throw Error(fmt::format("{} is not a source file", display_path(source.path).string()));
  if (language->family == program::Family::c) {
    std::vector<fs::path> folders = program::header_folders(program::flags_for(*language, source, options));
    program::append(folders, session.settings.include_paths);
    return bundle::expand_includes(source.path, folders);
  }
  const auto is_other_source = [&](const fs::path& file) {
    return language->has_extension(file) && !fs::equivalent(file, source.path);
  };
  if (std::ranges::any_of(session.builder.files_of(source, options), is_other_source)) {
    throw Error(fmt::format("{} uses other files, and only those of C and C++ can be put in one",
                            display_path(source.path).string()));
  }
  return {with_lf_endings(read_text(source.path))};
}

/// Compiles the text as a site would: alone in a folder, with none of the user's folders of headers.
program::Build build_alone(grade::Session& session, program::Source source,
                           const program::BuildOptions& options, const std::string& text) {
  process::Runner& runner = session.workers.first().runner;
  // A site has the crates that a Cargo project has.
  if (session.builder.language_of(source) == "rust") return session.builder.build(runner, source, options);
  const TempFolder folder;
  source.path = folder.path() / source.path.filename();
  write_file(source.path, text);
  program::Settings settings = session.settings;
  settings.include_paths.clear();
  program::Build build = program::Builder(settings, session.cache, {.sandbox = session.options.sandbox})
                             .build(runner, source, options);
  build.log = replace_all(build.log, source.path.native(), "bundle");
  return build;
}

int run_bundle(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  const program::Source source{arguments.operands().front(), arguments.text(option::lang).value_or("")};
  const program::BuildOptions options = invocation.build_options();
  Terminal& terminal = invocation.terminal();
  terminal.progress("compiling " + printable(source.path.native()));
  const bundle::Expansion expansion = expansion_of(invocation.session(), source, options);
  const program::Build build = build_alone(invocation.session(), source, options, expansion.text);

  const auto fields = [&] {
    Json json = {{"solution", printable(source.path.native())},
                 {"compiled", build.program.has_value()},
                 {"message", build.program ? "" : build.log},
                 {"headers", Json::array()},
                 {"text", expansion.text}};
    for (const fs::path& header : expansion.headers) json["headers"].push_back(printable(header.native()));
    return json;
  };
  return invocation.conclude(build.program ? ExitStatus::fine : ExitStatus::found_failure, fields, [&] {
    terminal.write(expansion.text);
    terminal.remark(build.program
                        ? fmt::format("it compiles: {}, with {}", to_string(ByteSize{expansion.text.size()}),
                                      count_of(expansion.headers.size(), "header"))
                        : fmt::format("{}\nCE the bundle does not compile", trim(build.log)));
  });
}

}  // namespace

Command bundle_command() {
  return {
      .name = "bundle",
      .operands = "SOLUTION",
      .summary = "Print a solution and its headers as one file to paste",
      .description =
          "Prints a C or C++ source with your own headers and ac-library in place of their #include lines, "
          "and checks that the result compiles by itself. System headers are left alone.",
      .fewest_operands = 1,
      .most_operands = 1,
      .groups = {{"Building", {option::lang, option::flags, option::no_sandbox}}},
      .examples = {{"judge bundle a.cpp > paste.cpp", "Make the file to submit"}},
      .run = run_bundle};
}

}  // namespace judge::commands
