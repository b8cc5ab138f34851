#include "commands/bundle/expand.hpp"

#include <gtest/gtest.h>

#include "tests/support/scratch.hpp"

namespace judge::commands::bundle {
namespace {

class Includes : public testing::Test, public test::Scratch {
 protected:
  std::string expanded(std::string_view source) const {
    return expand_includes(write("a.cpp", source), {path() / "lib"}).text;
  }
};

TEST_F(Includes, AreExpandedOnceEachAndSystemHeadersStay) {
  write("lib/atcoder/dsu", "#include <atcoder/dsu.hpp>");
  write("lib/atcoder/dsu.hpp",
        "#ifndef DSU\n#define DSU 1\n#include \"../base.h\"\nint dsu;\n#endif  // DSU\n");
  write("lib/base.h", "\xEF\xBB\xBF#pragma once\r\n#include <vector>\r\nint base;");

  EXPECT_EQ(expanded("#include <atcoder/dsu>\n#include <atcoder/dsu>\n#include \"base.h\"\n"
                     "/*\n#include \"base.h\"\n*/\n"),
            "#ifndef DSU\n#define DSU 1\n#include <vector>\nint base;\nint dsu;\n#endif  // DSU\n"
            "/*\n#include \"base.h\"\n*/\n");
}

TEST_F(Includes, ThatASiteWouldSkipStay) {
  write("debug.h", "int debug;\n");
  write("fast.h", "int fast;\n");

  EXPECT_EQ(expanded("#ifdef LOCAL\n#include \"debug.h\"\n#else\n#include \"fast.h\"\n#endif\n"),
            "#ifdef LOCAL\n#include \"debug.h\"\n#else\nint fast;\n#endif\n");
  EXPECT_EQ(expanded("#define DEBUG\n#if defined(DEBUG)\n#include \"debug.h\"\n#endif\n"),
            "#define DEBUG\n#if defined(DEBUG)\nint debug;\n#endif\n");
}

TEST_F(Includes, UnderAnUnknownConditionDoNotStandForLaterOnes) {
  write("k.h", "#pragma once\nint k;\n");
  const std::string guarded = "#ifndef BUNDLED_1\n#define BUNDLED_1\nint k;\n#endif\n";

  EXPECT_EQ(expanded("#ifdef __AVX2__\n#include \"k.h\"\n#endif\n#include \"k.h\"\n#include \"k.h\"\n"),
            "#ifdef __AVX2__\n" + guarded + "#endif\n" + guarded);
}

TEST_F(Includes, WithoutAGuardAreRepeatedButNotForEver) {
  write("row.inc", "1,\n");
  EXPECT_EQ(expanded("#include \"row.inc\"\n#include \"row.inc\"\n"), "1,\n1,\n");
  EXPECT_THROW(expanded("#include \"a.cpp\"\n"), Error);
}

}  // namespace
}  // namespace judge::commands::bundle
