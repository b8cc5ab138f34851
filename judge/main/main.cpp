#include <string>
#include <vector>

#include "main/dispatch.hpp"

int main(int argc, char** argv) {
  return judge::main::dispatch(std::vector<std::string>(argv + 1, argv + argc));
}
