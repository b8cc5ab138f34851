#include "main/command_table.hpp"

#include "commands/commands.hpp"

namespace judge::main {

const std::vector<cli::Command>& all_commands() {
  // clang-format off
  static const std::vector<cli::Command> table = {
      commands::submit_command(),
      commands::run_command(),
      commands::bundle_command(),
      commands::add_command(),
      commands::new_command(),
      commands::list_command(),
      commands::listen_command(),
      commands::export_command(),
      commands::describe_command(),
      commands::gen_command(),
      commands::validate_command(),
      commands::stress_command(),
      commands::shrink_command(),
      commands::verify_command(),
      commands::mutate_command(),
      commands::harden_command(),
      commands::profile_command(),
      commands::merge_command(),
      commands::doctor_command(),
  };
  // clang-format on
  return table;
}

const cli::Command* find_command(std::string_view name) {
  for (const cli::Command& command : all_commands()) {
    if (command.name == name) return &command;
  }
  return nullptr;
}

}  // namespace judge::main
