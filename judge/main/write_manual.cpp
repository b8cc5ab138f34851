// Run by the build: write_manual FOLDER
#include <fmt/format.h>

#include <cstdio>

#include "base/files.hpp"
#include "main/command_table.hpp"
#include "main/completions.hpp"
#include "main/man_page.hpp"

int main(int argc, char** argv) {
  using namespace judge;
  try {
    if (argc != 2) throw Error("usage: write_manual FOLDER");
    const fs::path folder = argv[1];
    const std::vector<cli::Command>& commands = main::all_commands();
    write_file(folder / "judge.1", main::man_page(commands));
    write_file(folder / "judge.bash", main::bash_completion(commands));
    write_file(folder / "judge.zsh", main::zsh_completion(commands));
    write_file(folder / "judge.fish", main::fish_completion(commands));
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
