#include <string>
#include <vector>

#include "cli/dispatch.hpp"

int main(int argc, char** argv) {
  return judge::cli::dispatch(std::vector<std::string>(argv + 1, argv + argc));
}
