#include <gmock/gmock.h>

#include <algorithm>

#include "program/builder_fixture_test.hpp"
#include "program/hints.hpp"

namespace judge::program {
namespace {

using BuilderTest = BuilderFixture;
using testing::HasSubstr;

std::string c_printing(const std::string& top, const std::string& value) {
  return top + "\nint printf(const char*, ...);\nint main() { printf(\"%d\", " + value + "); }\n";
}

TEST_F(BuilderTest, RebuildsExactlyWhenAHeaderOrAFlagChanges) {
  const Source source{write("it's A (v2).c", c_printing("#include \"../lib/a.h\"", "K + LOCAL"))};
  write("../lib/a.h", "#include \"k.h\"\n#ifndef LOCAL\n#define LOCAL 0\n#endif\n");
  const fs::path constant = write("../lib/k.h", "#define K 1\n");
  const Build first = build(source);
  EXPECT_EQ(output_of(first), "1");
  EXPECT_EQ(std::ranges::count(first.files, constant.lexically_normal()), 1);
  EXPECT_TRUE(build(source).reused);
  EXPECT_EQ(build(source).program.value().key, first.program.value().key);

  write("../lib/k.h", "#define K 2\n");
  const Build second = build(source);
  EXPECT_EQ(output_of(second), "2");
  EXPECT_NE(second.program.value().key, first.program.value().key);
  EXPECT_EQ(output_of(build(source, {.flags = {"-DLOCAL=10"}})), "12");
}

TEST_F(BuilderTest, NoticesHeadersThatAppearOrAreNamedIndirectly) {
  const Source optional{
      write("a.c", c_printing("#if __has_include(\"k.h\")\n#define K 1\n#else\n#define K 0\n#endif", "K"))};
  EXPECT_EQ(output_of(build(optional)), "0");
  write("k.h", "#define K 1\n");
  EXPECT_EQ(output_of(build(optional)), "1");

  const Source computed{write("b.c", c_printing("#define NAME \"k.h\"\n#include NAME", "K"))};
  const Source angled{write("c.c", c_printing("#include <k.h>", "K"))};
  const BuildOptions with_folder{.flags = {"-I", (scratch / "my dir").string()}};
  for (const char* value : {"22", "333"}) {
    write("k.h", std::string("#define K ") + value);
    EXPECT_EQ(output_of(build(computed)), value);
    EXPECT_EQ(output_of(build(angled, with_folder)), value);
  }
}

TEST_F(BuilderTest, RebuildsForAnotherCompiler) {
  const Source source{write("a.c", c_printing("", "K"))};
  settings.languages = {{.name = "c", .compiler = (scratch / "cc").string()}};
  for (const std::string value : {"1", "22"}) {
    scratch.write_script("cc", "#!/bin/sh\nexec gcc -DK=" + value + " \"$@\"\n");
    EXPECT_EQ(output_of(build(source)), value);
  }
}

TEST_F(BuilderTest, ACompileErrorNamesTheUsersFileAndLeavesNoOldProgram) {
  const Source source{write("a.c", c_printing("#include \"k.h\"", "1"))};
  const fs::path header = write("k.h", "");
  ASSERT_TRUE(build(source).program);

  write("k.h", "\n#error \"bad \xFF\x1B\"\n");
  const Build broken = build(source);

  EXPECT_FALSE(broken.program);
  EXPECT_THAT(broken.log, HasSubstr(header.string() + ":2:"));
  EXPECT_THAT(broken.log, HasSubstr("from " + source.path.string() + ":1"));
  EXPECT_EQ(broken.log.find_first_of("\xFF\x1B"), std::string::npos);
  EXPECT_EQ(broken.files.size(), 2);
}

TEST_F(BuilderTest, AMissingCompilerIsNamedWithItsPackage) {
  settings.languages = {{.name = "c", .compiler = "no-such-cc", .package = "cc-package"}};

  const Error error = test::error_of([&] { build({write("a.c", "")}); });

  EXPECT_THAT(error.what(), HasSubstr("`no-such-cc`"));
  EXPECT_THAT(error.hint, HasSubstr("cc-package"));
  EXPECT_THROW(build({write("a.c", "")}), MissingToolchain);
}

TEST_F(BuilderTest, FindsTestlibOrSaysWhereToPutIt) {
  Source source{write("check.c", c_printing("#include \"testlib.h\"", "K"))};
  EXPECT_THAT(build(source).log, HasSubstr("include_paths"));

  settings.include_paths = {scratch.write("headers/testlib.h", "#define K 1").parent_path()};
  EXPECT_EQ(output_of(build(source)), "1");
  write("testlib.h", "#define K 2");
  EXPECT_EQ(output_of(build({write("check.c", c_printing("#include <testlib.h>", "K"))})), "2");
}

TEST_F(BuilderTest, ReadsSourcesInAnyEncoding) {
  std::string wide = "\xFF\xFE";
  for (const char letter : c_printing("#define K \\\r\n 7\r", "K")) wide += {letter, '\0'};

  EXPECT_EQ(output_of(build({write("wide.c", wide)})), "7");
  EXPECT_EQ(output_of(build({write("MARKED.PY", "\xEF\xBB\xBFprint(7)\r\n# caf\xE9\r\n")})), "7\n");
}

TEST_F(BuilderTest, ADamagedProgramIsBuiltAgain) {
  const Source source{write("a.c", c_printing("", "5"))};
  fs::resize_file(build(source).program.value().command(limits.memory).argv.front(), 100);

  EXPECT_EQ(output_of(build(source)), "5");
  EXPECT_TRUE(build(source).reused);
}

TEST_F(BuilderTest, WorksWithoutReuseAndWithoutAWritableCache) {
  const Source source{write("a.py", "print(5)")};
  const Hash key = build(source).program.value().key;
  policy.reuse = false;
  const Build fresh = build(source);
  EXPECT_FALSE(fresh.reused);
  EXPECT_EQ(fresh.program.value().key, key);

  cache = Cache(source.path / "cache");
  policy.reuse = true;
  EXPECT_EQ(output_of(build(source)), "5\n");
}

TEST_F(BuilderTest, AScriptImportsItsNeighboursButCannotReadOthers) {
  const fs::path answer = write("1.ans", "secret");
  write("heapq.py", "raise SystemExit('another solution')");
  write("tools/__init__.py", "");
  write("tools/more.py", "from . import last\n");
  write("tools/last.py", "K = 4");
  const Source source{write("a.py",
                            "import heapq, os\nfrom tools import (more)\n"
                            "print(more.last.K, sorted(os.listdir(os.path.dirname(__file__))))\n")};

  EXPECT_EQ(output_of(build(source)), "4 ['a.py', 'tools']\n");
  write("tools/last.py", "K = 5");
  EXPECT_EQ(output_of(build(source)), "5 ['a.py', 'tools']\n");
  EXPECT_EQ(output_of(build({write("bisect.py", "import bisect\nprint(bisect.bisect([1], 2))")})), "1\n");
}

TEST_F(BuilderTest, BuildsAFolderWithItsOverlayAndConstants) {
  write("program/f.c", "int f(void) { return {{limit}}; }");
  write("program/main.c", "this is replaced");
  write("include/c/main.c", c_printing("int f(void);", "f() + 1"));
  const Source source{.path = scratch / "my dir/program",
                      .overlay = scratch / "my dir/include",
                      .constants = {{"limit", "41"}}};

  EXPECT_EQ(output_of(build(source)), "42");
}

TEST_F(BuilderTest, StartsAFolderAtItsEntryPoint) {
  write("program/a.py", "print('a')");
  write("program/Main.py", "print('main')");
  const fs::path folder = write("program/z.py", "import a").parent_path();

  EXPECT_EQ(output_of(build({folder})), "main\n");
  EXPECT_EQ(output_of(build({.path = folder, .entry_point = "z.py"})), "a\n");
}

TEST_F(BuilderTest, HonoursBuildAndRunScriptsInACopy) {
  write("tool/run", "#!/bin/sh\r\ncat \"$(dirname \"$0\")/made\"\r\n");
  const fs::path folder = write("tool/build", "#!/bin/sh\necho built >made\n").parent_path();

  EXPECT_EQ(output_of(build({.path = folder, .may_have_scripts = true})), "built\n");
  EXPECT_FALSE(fs::exists(folder / "made"));
  EXPECT_THROW(build({folder}), MissingToolchain);
}

TEST_F(BuilderTest, RunsReadyProgramsAndScripts) {
  const fs::path cat = process::which("cat").value();

  EXPECT_EQ(output_of(build({cat}), "in"), "in");
  EXPECT_EQ(output_of(build({write("cat", read_file(cat))}), "in"), "in");
  EXPECT_EQ(output_of(build({write("script", "#!/usr/bin/env sh\r\necho 1\r\n")})), "1\n");
  EXPECT_EQ(output_of(build({write("snake", "#!/usr/bin/env python3\nprint(2)\n")})), "2\n");
}

TEST_F(BuilderTest, TakesLanguagesFromTheSettings) {
  settings.languages = {{.name = "text",
                         .extensions = Words{".txt"},
                         .compile = Words{"cp", "{source}", "{output}"},
                         .run = Words{"sed", "s/M/{memory}/", "{output}"}}};

  EXPECT_EQ(output_of(build({write("a.txt", "M MiB")})), "256 MiB");
}

TEST_F(BuilderTest, RunsWhatTheUsersOwnFlagsSanitize) {
  const Build built = build({write("a.c", c_printing("", "5"))}, {.flags = {"-fsanitize=address"}});

  EXPECT_EQ(output_of(built), "5");
  EXPECT_TRUE(built.program.value().debug);
}

TEST_F(BuilderTest, ACompilerThatTheMachineStarvesIsNoCompileError) {
  const fs::path compiler =
      scratch.write_script("cc", "#!/bin/sh\necho 'virtual memory exhausted' >&2; exit 1\n");
  settings.languages = {{.name = "c", .compiler = compiler.string()}};

  EXPECT_THROW(build({write("a.c", "")}), Error);
}

TEST_F(BuilderTest, GivesAWrapperTheVariableThatLocatesIt) {
  scratch.write_script("tool/libexec/real", "#!/bin/sh\necho made >\"$1\"\n");
  const fs::path wrapper =
      scratch.write_script("tool/bin/make-it", "#!/bin/sh\n\"$TOOL_HOME/libexec/real\" \"$1\"\n");
  const Variable home("TOOL_HOME", scratch / "tool");
  settings.languages = {{.name = "text",
                         .extensions = Words{".txt"},
                         .compile = Words{wrapper, "{output}"},
                         .run = Words{"cat", "{output}"}}};

  EXPECT_EQ(output_of(build({write("a.txt", "")})), "made\n");
}

TEST_F(BuilderTest, ReachesModulesInACacheWithAColonInItsPath) {
  cache = Cache(scratch / "a:b");
  settings.include_paths = {write("library/mine.py", "K = 4").parent_path()};

  EXPECT_EQ(output_of(build({write("a.py", "import mine\nprint(mine.K)")})), "4\n");
}

TEST_F(BuilderTest, ALocalBuildDefinesTheDebugMacrosThatTheSourceTests) {
  write("debug.h", "#ifndef DEBUG_H\n#define DEBUG_H\n#define A 100\n#endif\n");
  const Source source{write(
      "a.c",
      c_printing("#ifdef LOCAL\n#include \"debug.h\"\n#else\n#define A 0\n#endif\n"
                 "#if defined(MY_DEBUG) && !defined(ONLINE_JUDGE)\n#define B 1\n#else\n#define B 0\n#endif",
                 "A + B"))};

  EXPECT_EQ(output_of(build(source)), "0");
  EXPECT_EQ(output_of(build(source, {.local = true})), "101");
}

TEST_F(BuilderTest, BuildsASolutionWithTheGraderOfItsLanguage) {
  write("jury/task.h", "int solve(int n);");
  const std::vector<fs::path> graders = {
      write("jury/grader.c", c_printing("#include \"task.h\"", "solve(4)")),
      write("jury/grader.py", "import sys\nfrom task import solve\nprint(solve(4))")};
  const fs::path in_c = write("a.c", "#include \"task.h\"\nint solve(int n) { return n + 1; }");

  EXPECT_EQ(output_of(build({.path = in_c, .graders = graders})), "5");
  EXPECT_EQ(output_of(build({.path = write("a.py", "def solve(n): return n + 2"), .graders = graders})),
            "6\n");
}

TEST_F(BuilderTest, PrefersAGeneratedHeaderToAStaleFile) {
  const fs::path header = write("params.h", "#define N 1");
  const Source source{.path = write("gen/a.c", c_printing("#include \"../params.h\"", "N")),
                      .generated_headers = {{header, "#define N 2\n"}}};

  const Build built = build(source);

  EXPECT_EQ(output_of(built), "2");
  EXPECT_EQ(built.files, std::vector{source.path});
}

TEST_F(BuilderTest, BuildsAlikeCheckersOnceWhereverTheyLie) {
  const fs::path common = write("common/testlib.h", "#define N 3").parent_path();
  const std::string text = c_printing("#include \"testlib.h\"", "N");

  EXPECT_EQ(output_of(build({.path = write("one/check.c", text), .include_paths = {common}})), "3");
  EXPECT_TRUE(build({.path = write("two/check.c", text), .include_paths = {common}}).reused);
}

TEST_F(BuilderTest, KeepsAPackagesConstantsAndDataToTheirPlaces) {
  write("include/default/step.txt", "{{n}}");
  const Source source{.path = write("a.py", "print(open('step.txt').read(), '{{n}}')"),
                      .overlay = scratch / "my dir/include",
                      .constants = {{"n", "7"}},
                      .constants_only_in_overlay = true,
                      .data_in_working_folder = true};

  EXPECT_EQ(output_of(build(source)), "7 {{n}}\n");
}

TEST_F(BuilderTest, AProgramThatHoldsThePathOfItsBuildRunsThere) {
  write("tool/value", "here");
  const fs::path folder = write("tool/build", "#!/bin/sh\necho \"cat '$PWD/value'\" >run\n").parent_path();

  EXPECT_EQ(output_of(build({.path = folder, .may_have_scripts = true})), "here");
}

TEST_F(BuilderTest, BuildsAProgramOfACargoProjectWithItsCrates) {
  if (!process::which("cargo")) GTEST_SKIP() << "cargo is not installed";
  write("k/Cargo.toml", "[package]\nname = 'k'\nversion = '0.1.0'\n");
  const fs::path library = write("k/src/lib.rs", "pub const K: i32 = 1;");
  write("p/Cargo.toml",
        "[package]\nname = 'p'\nversion = '0.1.0'\nedition = '2021'\n[dependencies]\nk = {path = '../k'}\n");
  const Source source{write("p/src/bin/a.rs", R"(fn main() { print!("{}", k::K); })")};
  EXPECT_EQ(output_of(build(source)), "1");

  const fs::file_time_type date = fs::last_write_time(library);
  fs::last_write_time(write("k/src/lib.rs", "pub const K: i32 = 2;"), date);
  EXPECT_EQ(output_of(build(source)), "2");
  EXPECT_TRUE(build(source).reused);
  EXPECT_THAT(build({write("p/src/bin/b.rs", "fn main() { x }")}).log, HasSubstr("my dir/p/src/bin/b.rs:1:"));
  EXPECT_THAT(build({write("p/alone.rs", "use k::K; fn main() {}")}).log,
              HasSubstr("hint: a crate needs a Cargo"));
}

TEST_F(BuilderTest, RunsTheDialectOfV8) {
  const Source source{
      .path = write("a.js", "var s, n = 0; while ((s = readline()) !== undefined) n += +s; print(n, 'x')"),
      .language = "v8"};
  if (!has_toolchain(source)) GTEST_SKIP() << "node is not installed";

  EXPECT_EQ(output_of(build(source), "1\n\n2"), "3 x\n");
  EXPECT_THAT(hint_for(Family::javascript, run(build({source.path})).errors), HasSubstr("--lang v8"));
}

TEST_F(BuilderTest, HintsAtWhatIsMissing) {
  EXPECT_THAT(build({write("a.c", "#include <atcoder/none>")}).log,
              HasSubstr("hint: get github.com/atcoder"));
  EXPECT_THAT(build({write("a.c", "#include \"mine.h\"")}).log, HasSubstr("under include_paths"));
  EXPECT_THAT(build({write("a.c", "int f() { return 1; }")}).log, HasSubstr("--grader"));
  EXPECT_THAT(hint_for(Family::python, run(build({write("a.py", "import none_such")})).errors),
              HasSubstr("PYTHONPATH"));
  EXPECT_THAT(hint_for(Family::c, "sorry, unimplemented: capture of variably-modified type"),
              HasSubstr("a vector"));
  EXPECT_EQ(hint_for(Family::python, "ZeroDivisionError: division by zero"), "");
}

TEST_F(BuilderTest, LooksBehindAShimOnlyOnce) {
  const std::string real = build({write("a.py", "")}).program.value().command(limits.memory).argv.front();
  const fs::path shim = scratch.write_script(
      "shims/python", "#!/bin/sh\necho >>\"$(dirname \"$0\")/calls\"\nexec '" + real + "' \"$@\"\n");
  settings.languages = {{.name = "python", .compiler = shim.string()}};

  EXPECT_EQ(output_of(build({write("a.py", "print(1)")})), "1\n");
  EXPECT_EQ(output_of(build({write("a.py", "print(2)")})), "2\n");
  EXPECT_EQ(scratch.read("shims/calls"), "\n");
}

}  // namespace
}  // namespace judge::program
