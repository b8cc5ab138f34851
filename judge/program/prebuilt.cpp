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

fs::path runnable_copy(const Cache& cache, const fs::path& name, std::string_view bytes) {
  const Hash key = Hasher().add(name.native()).add(bytes).finish();
  if (const std::optional<fs::path> folder = cache.find_folder("ready", key)) return *folder / name;
  TempFolder staged = cache.stage();
  write_file(staged.path() / name, bytes);
  fs::permissions(staged.path() / name, fs::perms::owner_all);
  return cache.store_folder("ready", key, std::move(staged)) / name;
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

Program prebuilt_program(const fs::path& file, const Cache& cache) {
  Program program{.language = std::string(executable_language), .source = file};
  process::Command& command = program.unsized_command;
  command.confinement.emplace();
  fs::path runnable = fs::absolute(file);
  Hasher key;
  key.add(Blob::of_file(file).hash());

  if (const std::string opening = opening_of(file); is_machine_code(opening)) {
    if (::access(file.c_str(), X_OK) != 0)
      runnable = runnable_copy(cache, file.filename(), read_program_file(file));
  } else {
    command.argv = interpreter_for(file, opening);
    command.confinement->readable = installation_of(command.argv.front());
    key.add(command.argv.front()).add(stamp_of(command.argv.front()));
    if (has_byte_order_mark(opening) || opening.find("\r\n") != std::string::npos) {
      runnable = runnable_copy(cache, file.filename(), with_lf_endings(decode_text(read_program_file(file))));
    }
  }
  command.argv.push_back(runnable.string());
  command.confinement->readable.push_back(runnable);
  program.key = key.finish();
  return program;
}

}  // namespace judge::program
