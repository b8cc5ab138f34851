#pragma once

#include <string>
#include <string_view>

/// Small programs that many tests judge.
namespace judge::test {

/// A C program with the usual headers and this body for `main`.
inline std::string c_main(std::string_view body, std::string_view before = {}) {
  return "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include "
         "<time.h>\n"
         "#include <unistd.h>\n" +
         std::string(before) + "\nint main(int argc, char **argv) {\n" + std::string(body) +
         "\nreturn 0;\n}\n";
}

inline std::string c_sum() {
  return c_main(R"(long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", a + b);)");
}
/// Right unless the second number is negative.
inline std::string c_wrong_sum() {
  return c_main(R"(long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", a + labs(b));)");
}
inline std::string c_echo() {
  return c_main(
      "static char part[65536]; for (size_t n; (n = fread(part, 1, sizeof part, stdin));) fwrite(part, 1, n, "
      "stdout);");
}
/// Burns as many milliseconds of CPU time as its input says, then prints "done".
inline std::string c_burn() {
  return c_main(R"(long ms; scanf("%ld", &ms);
while (clock() < ms * (CLOCKS_PER_SEC / 1000)) for (volatile int i = 0; i < 20000; i++);
puts("done");)");
}

}  // namespace judge::test
