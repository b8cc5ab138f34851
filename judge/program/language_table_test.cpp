#include "program/language_table.hpp"

#include <gmock/gmock.h>

#include <array>

#include "program/jvm_classes.hpp"
#include "program/placeholders.hpp"
#include "tests/support/scratch.hpp"

namespace judge::program {
namespace {

using testing::HasSubstr;

TEST(LanguageTable, GoesByExtensionThenByTheFirstLine) {
  const test::Scratch scratch;
  const LanguageTable table({});
  const std::vector<std::array<const char*, 3>> files = {{"a.c", "", "c"},
                                                         {"a.C", "", "cpp"},
                                                         {"A.CPP", "", "cpp"},
                                                         {"a.py", "", "python"},
                                                         {"a.kt", "", "kotlin"},
                                                         {"old.py", "#!/usr/bin/python2.7", "python2"},
                                                         {"a", "#!/usr/bin/env perl", "perl"},
                                                         {"b", "#!/usr/bin/env -S node --x", "javascript"}};
  for (const auto& [name, text, language] : files) {
    EXPECT_EQ(table.language_of({scratch.write(name, text)})->name, language) << name;
  }
  EXPECT_EQ(table.language_of({scratch.write("a.sh", "echo")}), nullptr);
  EXPECT_THROW(table.language_of({scratch.write("a.cobol", "")}), MissingToolchain);
  EXPECT_THAT(test::error_of([&] { table.language_of({scratch / "none.c"}); }).what(), HasSubstr("none.c"));
}

TEST(LanguageTable, KnowsOtherNamesAndSuggestsTheNearest) {
  const LanguageTable table({});
  EXPECT_EQ(table.named("C++").name, "cpp");
  EXPECT_EQ(table.named("python3").name, "python");
  EXPECT_EQ(table.named("pypy3").name, "pypy");
  EXPECT_THAT(test::error_of([&] { table.named("pyhton"); }).hint, HasSubstr("\"python\""));
}

TEST(LanguageTable, ALaterSettingTakesAnExtensionOver) {
  const test::Scratch scratch;
  const LanguageTable table({{.name = "pypy", .extensions = Words{".py"}}});

  EXPECT_EQ(table.language_of({scratch.write("a.py", "")})->name, "pypy");
}

TEST(LanguageTable, RefusesASettingThatCannotWorkAndSaysWhere) {
  const Location where{"judge.yaml", 4};
  for (const LanguageSetting& setting : std::vector<LanguageSetting>{
           {.name = "ruby", .extensions = Words{".rb"}, .where = where},
           {.name = "ruby", .run = Words{"ruby", "{sorce}"}, .where = where},
           {.name = "ruby", .run = Words{"{compiler}", "{source}"}, .where = where}}) {
    EXPECT_EQ(test::error_of([&] { return LanguageTable({setting}); }).where.line, 4);
  }
}

TEST(Placeholders, SpliceWholeWordsAndLeaveOtherBraces) {
  const Placeholders values = {{"flags", {"-a", "-b"}}, {"none", {}}, {"source", {"{flags}"}}};

  EXPECT_EQ(fill({"{flags}", "{none}", "x{source}y", "${flags}", "{ }"}, values),
            (Words{"-a", "-b", "x{flags}y", "${flags}", "{ }"}));
}

TEST(JvmClasses, FindTheClassToStart) {
  const JavaClasses classes = java_classes_in(R"(package a.b; import java.util.*;
      class Tool { static void main(String[] a) { Object o = Tool.class; String s = "} public class X {"; } }
      @Deprecated public final class Solver { void main(int n) {} public static void main(String a[]) {} })");

  EXPECT_EQ(classes.public_class, "Solver");
  EXPECT_EQ(classes.with_main, (Words{"a.b.Solver", "a.b.Tool"}));
  EXPECT_EQ(kotlin_mains_in("package p\nclass A(val x: Int)\nfun main() {}", "1 a.kt"), Words{"p._1_aKt"});
  EXPECT_EQ(kotlin_mains_in("object Go { @JvmStatic fun main(a: Array<String>) {} }", "a.kt"), Words{"Go"});
}

}  // namespace
}  // namespace judge::program
