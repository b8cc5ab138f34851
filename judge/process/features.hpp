#pragma once

#include <string>
#include <vector>

namespace judge::process {

/// One promise of the sandbox, and whether this machine lets it be kept.
struct Guard {
  std::string name;   ///< "files", "network", ...
  std::string means;  ///< What keeps it ("Landlock 6"), or what is missing ("needs Landlock, Linux 5.13").
  std::string gap;  ///< Empty when it is in force; else what a solution can do: "read and write your files".

  bool enforced() const { return gap.empty(); }
};

/// Every guard, for `doctor`. Costs a few system calls.
std::vector<Guard> sandbox_guards();
/// One sentence that names what is not enforced here, or nothing when all is.
std::string sandbox_warning();

}  // namespace judge::process
