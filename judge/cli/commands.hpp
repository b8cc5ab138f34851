#pragma once

#include "cli/command.hpp"

/// Each is defined in the file of its name under commands/.
namespace judge::cli {

Command submit_command();
Command run_command();
Command add_command();
Command new_command();
Command list_command();
Command listen_command();
Command export_command();
Command gen_command();
Command validate_command();
Command stress_command();
Command shrink_command();
Command verify_command();
Command profile_command();
Command merge_command();
Command mutate_command();
Command doctor_command();

}  // namespace judge::cli
