// Usage: spawn_loop PROGRAM INPUT...
// Runs the program on each input, with no limits and no checks.

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char** argv) {
  for (int input = 2; input < argc; ++input) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, argv[input], O_RDONLY, 0);
    char* arguments[] = {argv[1], nullptr};
    pid_t child = 0;
    if (posix_spawn(&child, argv[1], &actions, nullptr, arguments, environ) != 0) return 1;
    waitpid(child, nullptr, 0);
    posix_spawn_file_actions_destroy(&actions);
  }
}
