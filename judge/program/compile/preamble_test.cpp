#include "program/compile/preamble.hpp"

#include <gtest/gtest.h>

#include "program/builder_fixture_test.hpp"

namespace judge::program {
namespace {

TEST(Preamble, EndsAtTheLastHeaderThatIsSafeToPrecompile) {
  const std::vector<std::pair<std::string, std::string>> headers_of_sources = {
      {"// a\n/* b\n*/ #include<bits/stdc++.h> // c\n#include <x>\nint a;", "#include <bits/stdc++.h>\n"},
      {"#define NDEBUG\n#include \"bits/stdc++.h\"\n#define int long",
       "#define NDEBUG\n#include <bits/stdc++.h>\n"},
      {"#ifndef A\n#pragma GCC optimize(\"O3\")\n#endif\n#include <map>\n#define B\nint a;",
       "#ifndef A\n#pragma GCC optimize(\"O3\")\n#endif\n#include <map>\n"},
      {"#ifdef A\n#include <map>\n#else\n#include <set>\n#endif\n",
       "#ifdef A\n#include <map>\n#else\n#include <set>\n#endif\n"},
      {"#include <map>\n#include <own.h>\n#include <set>\n", "#include <map>\n"},
      {"#include <map>\n#ifdef A\n#include <set>\nint a;\n#endif\n", "#include <map>\n"},
      {"int y1;\n#include <bits/stdc++.h>\n", ""},
      {"// joined \\\n#include <bits/stdc++.h>\n", ""},
      {"#pragma pack(1)\n#include <bits/stdc++.h>\n", ""},
      {"#include \"mine.h\"\n#include <bits/stdc++.h>\n", ""},
      {"#include <bits/stdc++.h>\n#if !__INCLUDE_LEVEL__\n#include __FILE__\n#endif\n", ""},
  };
  for (const auto& [source, header] : headers_of_sources) {
    EXPECT_EQ(split_preamble(source, {"own.h"}).value_or(Preamble()).header, header) << source;
  }
}

TEST(Preamble, LeavesTheRestOnItsLines) {
  EXPECT_EQ(split_preamble("/*\n*/\n#include <map>\nint a;\n", {}).value().rest, "\n\n\nint a;\n");
}

TEST(Preamble, IsNotSplitWhenTheUserHasALibraryHeaderOfTheirOwn) {
  EXPECT_FALSE(split_preamble("#include <map>\n#include <bits/stdc++.h>\n", {"bits/stdc++.h"}));
}

class Precompiled : public BuilderFixture {
 protected:
  /// Another source each time, so that the preamble comes to be precompiled.
  Build build_edited(const std::string& text) {
    return build({write("a.cpp", text + "\n// " + std::to_string(++edits_))});
  }

  int headers_made() const {
    std::error_code error;
    return static_cast<int>(
        std::distance(fs::directory_iterator(cache.root() / "v1/entries/header", error), {}));
  }

 private:
  int edits_ = 0;
};

TEST_F(Precompiled, ChangesNeitherMeaningNorMessages) {
  const std::string top =
      "// Mine.\n#ifndef ONCE\n#define ONCE 1\n#else\n#define ONCE twice\n#endif\n#define NDEBUG\n"
      "#pragma GCC optimize(\"Ofast\")\n#include <cassert>\n#include <cstdio>\n";
  const std::string fine = top + "int main() { assert(false); std::printf(\"%d %d\", ONCE, __LINE__); }";
  const std::string telling =
      top + "int main() {\n#ifdef __FAST_MATH__\nstd::puts(\"fast\");\n#endif\nstd::puts(\"end\"); }";
  const std::string broken = top + "int main() { std::printf(1); }";
  const std::string plain_log = build_edited(broken).log;
  const std::string plain_telling = output_of(build_edited(telling));
  ASSERT_EQ(headers_made(), 0);

  for (int edit = 0; edit < 4; ++edit) EXPECT_EQ(output_of(build_edited(fine)), "1 11");

  EXPECT_EQ(headers_made(), 1);
  EXPECT_EQ(build_edited(broken).log, plain_log);
  EXPECT_EQ(output_of(build_edited(telling)), plain_telling);
}

TEST_F(Precompiled, FollowsAHeaderThatItRestsOn) {
  settings.languages = {{.name = "cpp", .flags = Words{"-isystem", (scratch / "library").string()}}};
  scratch.write("library/k.h", "#define K 1\n");
  const std::string text = "#include <cstdio>\n#include <k.h>\nint main() { std::printf(\"%d\", K); }";
  for (int edit = 0; edit < 4; ++edit) build_edited(text);
  ASSERT_EQ(headers_made(), 1);
  const Source source{write("a.cpp", text)};
  EXPECT_EQ(output_of(build(source)), "1");

  scratch.write("library/k.h", "#define K 22\n");

  EXPECT_EQ(output_of(build(source)), "22");
}

}  // namespace
}  // namespace judge::program
