#include <gmock/gmock.h>

#include <set>

#include "program/builder_fixture_test.hpp"
#include "program/outside_files.hpp"

namespace judge::program {
namespace {

class StaleBuilds : public BuilderFixture {
 protected:
  fs::path printing(const std::string& top, const fs::path& name = "a.c") const {
    return write(name, top + "\nint printf(const char*, ...);\nint main() { printf(\"%d\", K); }\n");
  }

  std::string path_of(const fs::path& name) const { return scratch / "my dir" / name; }

  void make_library(const fs::path& name, int value) {
    const fs::path source = write("k.c", "int k() { return " + std::to_string(value) + "; }");
    write(name, "");
    const std::string script = R"(gcc -c "$0" -o k.o && rm "$1" && ar rcs "$1" k.o)";
    ASSERT_TRUE(runner.run({.argv = {"sh", "-c", script, source, path_of(name)}}, limits).succeeded());
  }

  /// As `cp -p` or `mv` would bring back an older version.
  void write_keeping_date(const fs::path& name, std::string_view text) const {
    const fs::file_time_type date = fs::last_write_time(path_of(name));
    fs::last_write_time(write(name, text), date);
  }
};

TEST_F(StaleBuilds, FollowTheHeadersOfASourceAmongTheFlags) {
  const Source source{printing("int k();\n#define K k()")};
  const BuildOptions options{.flags = {write("grader.c", "#include \"v.h\"\nint k() { return V; }")}};
  write("v.h", "#define V 1");
  EXPECT_EQ(output_of(build(source, options)), "1");
  EXPECT_TRUE(build(source, options).reused);
  write_keeping_date("v.h", "#define V 2");
  EXPECT_EQ(output_of(build(source, options)), "2");
}

TEST_F(StaleBuilds, FollowLibrariesAndThoseThatWouldComeFirst) {
  const Source source{printing("int k();\n#define K k()")};
  const BuildOptions options{.flags = {"-L" + path_of("early"), "-L", path_of("late"), "-lk"}};
  make_library("late/libk.a", 1);
  EXPECT_EQ(output_of(build(source, options)), "1");
  EXPECT_TRUE(build(source, options).reused);
  make_library("late/libk.a", 2);
  EXPECT_EQ(output_of(build(source, options)), "2");
  make_library("early/libk.a", 3);
  EXPECT_EQ(output_of(build(source, options)), "3");
}

TEST_F(StaleBuilds, FollowTheFlagsThatAWrapperReads) {
  const std::string script = "#!/bin/sh\nexec gcc $(cat '" + path_of("flags") + "') \"$@\"\n";
  settings.languages = {{.name = "c", .compiler = scratch.write_script("cc", script).string()}};
  const Source source{printing("")};
  for (const std::string value : {"1", "2"}) {
    write("flags", "-DK=" + value);
    EXPECT_EQ(output_of(build(source)), value);
  }
}

TEST_F(StaleBuilds, LoadSharedLibrariesAndFollowThem) {
  const Source source{printing("int k();\n#define K k()")};
  const auto make = [&](const std::string& value) {
    const std::string script = R"(cd "$0" && gcc -shared -fPIC k.c -o libk.so && gcc a.c -L. -lk -o made)";
    write("k.c", "int k() { return " + value + "; }");
    ASSERT_TRUE(runner.run({.argv = {"sh", "-c", script, path_of("")}}, limits).succeeded());
  };
  make("1");
  EXPECT_EQ(output_of(build(source, {.flags = {"-L" + path_of(""), "-lk"}})), "1");

  const Variable libraries("LD_LIBRARY_PATH", path_of(""));
  const Hash before = build({path_of("made")}).program->key;
  make("2");
  const Build after = build({path_of("made")});
  EXPECT_EQ(output_of(after), "2");
  EXPECT_NE(after.program->key, before);
}

TEST_F(StaleBuilds, FollowHeadersThatWereLookedForInVain) {
  const Source source{printing("#include <lib/k.h>")};
  write("flags.txt", "'-I" + path_of("early") + "'");
  const Variable late("CPATH", path_of("late"));
  const BuildOptions options{.flags = {"@" + path_of("flags.txt")}};
  write("late/lib/k.h", "#if __has_include(\"v.h\")\n#include \"v.h\"\n#else\n#define K 1\n#endif");
  const Build first = build(source, options);
  EXPECT_EQ(output_of(first), "1");
  EXPECT_THAT(first.absent, testing::Contains(fs::path(path_of("late/lib/v.h"))));
  EXPECT_TRUE(build(source, options).reused);
  write("late/lib/v.h", "#define K 2");
  EXPECT_EQ(output_of(build(source, options)), "2");
  write("early/lib/k.h", "#define K 3");
  EXPECT_EQ(output_of(build(source, options)), "3");
}

TEST_F(StaleBuilds, AreNotReusedWhereTheCompilerMayReadMore) {
  settings.languages = {{.name = "text",
                         .extensions = Words{".txt"},
                         .compile = Words{"sh", "-c", "xargs cat <{source} >out"},
                         .run = Words{"cat", "{folder}/source/out"}}};
  const Source source{write("a.txt", scratch.write("value", "1").string())};
  const Build first = build(source);
  EXPECT_EQ(output_of(first), "1");
  scratch.write("value", "2");
  const Build second = build(source);
  EXPECT_EQ(output_of(second), "2");
  EXPECT_NE(second.program.value().key, first.program.value().key);
}

TEST_F(StaleBuilds, FollowPythonsModulesWhereverTheyLie) {
  const Variable path("PYTHONPATH", path_of("library") + ':' + path_of("installed"));
  write("installed/outer-1.dist-info/RECORD", "");
  write("installed/outer.py", "from inner import C");
  write("installed/inner.py", "C = 1");
  write("library/package/__init__.py", "B = __import__('package.' + 'part').part.B");
  write("library/package/part.py", "B = 1");
  write("near/mine.py", "A = 1");
  const Source source{write("p/a.py",
                            "import os, sys\nHERE = os.path.join(os.path.dirname(__file__), '..', 'near')\n"
                            "sys.path.append(HERE)\nimport mine, package, outer\n"
                            "print(mine.A, package.B, outer.C)")};
  std::set<Hash> keys;
  const auto expect_output = [&](const std::string& expected) {
    const Build built = build(source);
    EXPECT_EQ(output_of(built), expected);
    EXPECT_TRUE(keys.insert(built.program.value().key).second) << expected;
  };

  expect_output("1 1 1\n");
  EXPECT_TRUE(keys.contains(build(source).program.value().key));
  write("near/mine.py", "A = 2");
  expect_output("2 1 1\n");
  write("library/package/part.py", "B = 2");
  expect_output("2 2 1\n");
  write_keeping_date("installed/inner.py", "C = 2");
  expect_output("2 2 2\n");
}

TEST_F(StaleBuilds, FollowPerlsLibrary) {
  const Variable path("PERL5LIB", path_of("library"));
  write("library/Outer.pm", "use Inner; 1");
  write("library/Inner.pm", "$K = 1");
  const Source source{write("a.pl", "use Outer; print $K")};
  const Hash key = build(source).program.value().key;
  EXPECT_EQ(build(source).program.value().key, key);
  write("library/Inner.pm", "$K = 2");
  EXPECT_NE(build(source).program.value().key, key);
  EXPECT_EQ(output_of(build(source)), "2");
}

TEST_F(StaleBuilds, AScriptThatIsSavedMidRunStaysAsItWasHashed) {
  const Build built = build({write("a.sh", "echo 1")});
  write("a.sh", "echo 2");
  EXPECT_EQ(output_of(built), "1\n");
}

TEST_F(StaleBuilds, AnUnconfinedProgramThatMayReadOtherFilesNeverHasTheSameKey) {
  const auto is_reusable = [&](const char* name, const std::string& text) {
    const Source source{write(name, text)};
    return build(source, {.unconfined = true}).program.value().key ==
           build(source, {.unconfined = true}).program.value().key;
  };
  EXPECT_TRUE(
      is_reusable("a.py", "import sys\nopen(sys.argv[3] + '/judgemessage.txt', 'w').write('a/b. No.')"));
  EXPECT_FALSE(is_reusable("a.py", "open('" + path_of("words") + "')"));
  EXPECT_FALSE(is_reusable("a.py", "import sys\nopen(sys.argv[1][:-3] + '.hint')"));
  EXPECT_FALSE(is_reusable("a.py", "import os, sys\nopen(os.path.dirname(sys.argv[1]) + '/weights')"));
  EXPECT_FALSE(is_reusable("a.py", "import subprocess"));
  EXPECT_FALSE(is_reusable("a.sh", "echo"));
}

TEST(OutsidePaths, AreAbsoluteAndNotTheSystems) {
  for (const char* text :
       {"/tmp/a", "-I/tmp", "open(\"/tmp/a\")", "-cp lib:/tmp/a.jar", "x=/usr/local/lib/a"})
    EXPECT_TRUE(names_outside_path(text)) << text;
  for (const char* text : {"a/tmp/b", "n /2", "// /", "\"/dev/stdin\"", "#!/usr/bin/env sh", "http://tmp/a"})
    EXPECT_FALSE(names_outside_path(text)) << text;
}

TEST_F(StaleBuilds, ADeletedCacheIsNoticedOrCostsAnotherBuild) {
  const Build built = build({write("a.py", "print(1)")});
  built.program.value().check_intact();
  remove_tree(cache.root());
  EXPECT_THROW(built.program.value().check_intact(), Error);

  // This compiler deletes the cache the first time that it runs.
  policy.sandbox = false;
  const std::string script = R"(mkdir "$1" && rm -rf "$0"; cp a.txt "$2")";
  settings.languages = {{.name = "text",
                         .extensions = Words{".txt"},
                         .compile = Words{"sh", "-c", script, cache.root(), path_of("once"), "{output}"},
                         .run = Words{"cat", "{output}"}}};
  EXPECT_EQ(output_of(build({write("a.txt", "5")})), "5");
}

TEST_F(StaleBuilds, AHeaderThatChangesDuringTheBuildLeavesNothingToReuse) {
  const fs::path header = write("lib/k.h", "#define K 1");
  const fs::path once = write("once", "");
  policy.sandbox = false;
  const std::string script = "#!/bin/sh\ngcc \"$@\" || exit\ncase $* in *a.c*) if rm '" + once.string() +
                             "'; then echo '#define K 2' >'" + header.string() + "'; fi;; esac\n";
  settings.languages = {{.name = "c", .compiler = scratch.write_script("cc", script).string()}};
  const Source source{printing("#include <k.h>")};
  const BuildOptions options{.flags = {"-I" + path_of("lib")}};

  const Build during = build(source, options);
  const Build after = build(source, options);

  EXPECT_EQ(output_of(during), "1");
  EXPECT_EQ(output_of(after), "2");
  EXPECT_NE(during.program.value().key, after.program.value().key);
}

}  // namespace
}  // namespace judge::program
