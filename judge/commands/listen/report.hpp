#pragma once

#include "commands/commands.hpp"
#include "commands/listen/listen.hpp"

namespace judge::commands::listen {

void print(Terminal& terminal, const ReceivedProblem& problem);
Json to_json(const ListenResult& result);

}  // namespace judge::commands::listen
