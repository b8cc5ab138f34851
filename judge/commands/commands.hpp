#pragma once

#include "cli/options.hpp"
#include "cli/target.hpp"

namespace judge::commands {

// What every command speaks of.
namespace option = cli::option;
using cli::Arguments;
using cli::Command;
using cli::Invocation;
using cli::Option;
using cli::OptionGroup;
using cli::Target;
using report::Json;
using report::Style;
using report::Terminal;

// Each is defined in the file or the folder of its name.
Command submit_command();
Command run_command();
Command bundle_command();
Command add_command();
Command new_command();
Command list_command();
Command listen_command();
Command export_command();
Command describe_command();
Command gen_command();
Command validate_command();
Command stress_command();
Command shrink_command();
Command verify_command();
Command profile_command();
Command merge_command();
Command mutate_command();
Command harden_command();
Command doctor_command();

}  // namespace judge::commands
