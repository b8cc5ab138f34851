#include "program/prebuilt.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "process/which.hpp"
#include "program/source_files.hpp"
#include "program/toolchain.hpp"

namespace judge::program {
namespace {

fs::path runnable_copy(Program& program, const Cache& cache, std::string_view bytes) {
  const fs::path name = program.source.filename();
  const Hash key = Hasher().add(name.native()).add(bytes).finish();
  std::optional<fs::path> folder = cache.find_folder("prebuilt", key);
  if (!folder) {
    TempFolder staged = cache.stage();
    write_file(staged.path() / copies_folder / name, bytes);
    fs::permissions(staged.path() / copies_folder / name, fs::perms::owner_all);
    folder = cache.store_folder("prebuilt", key, std::move(staged));
  }
  program.origins[name] = fs::absolute(program.source);
  program.note_parts(*folder);
  return *folder / copies_folder / name;
}

Words interpreter_for(const fs::path& script, std::string_view opening) {
  Words words = interpreter_of(opening);
  if (words.empty()) return {"/bin/sh"};
  std::optional<fs::path> found = process::which(words.front());
  if (!found) found = process::which(fs::path(words.front()).filename().string());
  if (!found) {
    throw MissingToolchain(fmt::format("{} needs `{}`, which is not installed", display_path(script).string(),
                                       printable(words.front())),
                           "install it, or change the #! line");
  }
  words.front() = found->string();
  return words;
}

}  // namespace

Program prebuilt_program(const fs::path& file, const Cache& cache, bool in_place) {
  Program program{.language = std::string(executable_language), .source = file};
  process::Command& command = program.unsized_command;
  command.confinement.emplace();
  command.environment = dotnet_environment();
  command.environment.emplace_back("LSAN_OPTIONS=detect_leaks=0");
  const std::string opening = opening_of(file);
  const bool is_script = !is_machine_code(opening);
  Hasher key;
  if (is_script) {
    command.argv = interpreter_for(file, opening);
    command.confinement->readable = installation_of(command.argv.front());
    key.add(command.argv.front()).add(stamp_of(command.argv.front()));
  }

  const bool works_as_it_is = is_script
                                  ? !has_byte_order_mark(opening) && opening.find('\r') == std::string::npos
                                  : ::access(file.c_str(), X_OK) == 0;
  // An installed program may look for its libraries beside itself.
  const bool is_installed =
      is_system_file(fs::canonical(file)) || fs::file_size(file) > largest_program_file.bytes;
  fs::path runnable = fs::absolute(file);
  if (works_as_it_is && (in_place || is_installed)) {
    key.add(runnable.native()).add(stamp_of(file));
  } else {
    std::string bytes = read_program_file(file);
    if (is_script && !works_as_it_is) bytes = with_lf_endings(decode_if_marked(bytes));
    runnable = runnable_copy(program, cache, bytes);
    key.add(bytes);
  }
  command.argv.push_back(runnable.string());
  command.confinement->readable.push_back(runnable);
  program.key = key.finish();
  return program;
}

}  // namespace judge::program
