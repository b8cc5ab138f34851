#pragma once

#include <string_view>

/// Looking, and only looking, at the processes of this machine.
namespace judge::test {

/// How many live processes have this text in their command line.
int count_processes_naming(std::string_view text);
/// Waits a generous while for that count to be reached.
bool await_process_count(std::string_view text, int count);

}  // namespace judge::test
