#include "cli/commands.hpp"

namespace judge::cli {

const std::vector<Command>& all_commands() {
  // clang-format off
  static const std::vector<Command> commands = {
      submit_command(),
      run_command(),
      add_command(),
      new_command(),
      list_command(),
      listen_command(),
      export_command(),
      gen_command(),
      validate_command(),
      stress_command(),
      shrink_command(),
      verify_command(),
      mutate_command(),
      profile_command(),
      merge_command(),
      doctor_command(),
  };
  // clang-format on
  return commands;
}

}  // namespace judge::cli
