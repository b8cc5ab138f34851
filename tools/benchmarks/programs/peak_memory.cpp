// Usage: peak_memory PROGRAM ARGUMENT...
// Prints the program's peak in KiB to standard error. A child of Python would start at Python's size.

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

int main(int argc, char** argv) {
  pid_t child = 0;
  if (argc < 2 || posix_spawn(&child, argv[1], nullptr, nullptr, argv + 1, environ) != 0) return 1;
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  std::fprintf(stderr, "%ld\n", usage.ru_maxrss);
  return status == 0 ? 0 : 1;
}
