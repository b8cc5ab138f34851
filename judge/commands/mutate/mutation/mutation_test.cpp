#include "commands/mutate/mutation/mutation.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

#include "base/text.hpp"
#include "commands/mutate/mutation/batch.hpp"
#include "program/builder_fixture_test.hpp"

namespace judge::commands::mutate::mutation {
namespace {

std::set<std::string> mutants_of(const std::string& source, program::Family family) {
  std::set<std::string> mutants;
  for (const Mutation& mutation : mutations_of(source, family)) mutants.insert(mutation.applied_to(source));
  return mutants;
}

TEST(Mutations, HoldEachKindOfBug) {
  struct Example {
    program::Family family;
    std::string source;
    std::string from;
    std::string to;
  };
  const std::string cpp =
      "#define REP(i, n) for (int i = 0; i < n; ++i)\n"
      "long long f(vector<long long>& a) { long long s = LLONG_MIN;\n"
      "for (int i = 1; i < a.size() && ok; ++i) { if (!a[i]) return 7; s = max(s, 1LL * a[i] + s); } return "
      "s; }";
  const std::string python =
      "def f(a):\n    for i in range(len(a)):\n        if a[i] >= 2 and not b: s += (\n i)\n";
  const std::string rust =
      "fn f<'a>(a: &'a [i64]) -> i64 { let mut s = 0i64; for i in 0..n { s = s.min(a[i]); } s }";
  const std::string java =
      "class A { long f(List<Long> a) { long s = Long.MAX_VALUE; s -= in.nextLong(); } }";
  const std::vector<Example> examples = {
      {program::Family::c, cpp, "i < n", "i <= n"},
      {program::Family::c, cpp, "a.size() &&", "a.size() - 1 &&"},
      {program::Family::c, cpp, "&& ok", "|| ok"},
      {program::Family::c, cpp, "i = 1", "i = 2"},
      {program::Family::c, cpp, "!a[i]", "a[i]"},
      {program::Family::c, cpp, "max", "min"},
      {program::Family::c, cpp, "+ s", "- s"},
      {program::Family::c, cpp, "max(s, 1LL * a[i] + s)", "(1LL * a[i] + s)"},
      {program::Family::c, cpp, "LLONG_MIN", "0"},
      {program::Family::c, cpp, "1LL", "1"},
      {program::Family::c, cpp, "long long s", "int s"},
      {program::Family::c, cpp, "return 7;", ";"},
      {program::Family::c, cpp, "s = max(s, 1LL * a[i] + s);", ";"},
      {program::Family::python, python, "range(len(a))", "range(len(a) - 1)"},
      {program::Family::python, python, "range(", "range(1, "},
      {program::Family::python, python, ">=", ">"},
      {program::Family::python, python, "and", "or"},
      {program::Family::python, python, "s += (\n i)", "pass\n"},
      {program::Family::rust, rust, "0..n", "0..=n"},
      {program::Family::rust, rust, "0i64", "1i64"},
      {program::Family::rust, rust, "min", "max"},
      {program::Family::rust, rust, "[i64]) -> i64", "[i32]) -> i32"},
      {program::Family::java, java, "Long.MAX_VALUE", "0"},
      {program::Family::java, java, "-=", "+="},
  };
  for (const Example& example : examples) {
    const std::string wanted = replace_all(example.source, example.from, example.to);
    ASSERT_NE(wanted, example.source);
    EXPECT_TRUE(mutants_of(example.source, example.family).contains(wanted))
        << example.from << " to " << example.to;
  }
}

TEST(Mutations, LeaveCommentsStringsAndTypesAlone) {
  const std::vector<std::pair<program::Family, std::string>> sources = {
      {program::Family::c,
       "#include <a-1.h>\n// a < 1\n/* b + 2 */ auto s = \"c - 3\\\" < 4\"; auto r = R\"x(\" + 5)x\";\n"
       "map<char, vector<char>> m; char c = '1'; const Grid& g = h;"},
      {program::Family::java,
       "import a.*;\nclass A { Map<String, List<String>> m; String s = \"\"\"\n \" + 1\"\"\"; }"},
      {program::Family::python, "from a import *\n# a < 1\n'''\n' + 2\n'''\n"},
      {program::Family::rust,
       "use a::*;\n/* /* */ 1 + 2 */ const S: &'static str = r#\"\" + 3\"#; type V = Vec<Vec<u8>>;"}};
  for (const auto& [family, source] : sources)
    EXPECT_EQ(mutants_of(source, family), std::set<std::string>()) << source;
}

TEST(Mutations, KeepTheLinesOfAnyText) {
  const std::vector<std::string_view> pieces = split_words(
      "for if range( return main ( ) [ ] { } < > >> << ; , : = .. - ! not 0 1LL 1e9 a long int max ' \" /* "
      "*/ // # "
      "#define R\" r# \\ float Long.MAX_VALUE");
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string source;
    for (std::size_t count = random() % 24; count > 0; --count) {
      source += pieces[random() % pieces.size()];
      source += std::string(random() % 2, random() % 4 == 0 ? '\n' : ' ');
    }
    for (const program::Family family :
         {program::Family::c, program::Family::java, program::Family::python, program::Family::rust}) {
      for (const std::string& mutant : mutants_of(source, family)) {
        ASSERT_EQ(std::ranges::count(mutant, '\n'), std::ranges::count(source, '\n')) << source;
      }
    }
  }
}

struct BatchSample {
  const char* language;
  const char* file;
  const char* text;  ///< Prints its VALUE.
};

std::ostream& operator<<(std::ostream& out, const BatchSample& sample) { return out << sample.language; }

constexpr BatchSample batch_samples[] = {
    {"cpp", "a.cpp",
     "#include <cstdio>\nint one = sizeof(int) / 4;\n#define int long long\n#define K VALUE\n"
     "signed main() { std::printf(\"%d\", K * one); }"},
    {"rust", "a.rs", "fn main() { print!(\"{}\", VALUE); }"},
    {"java", "a.java",
     "package p; public class S { public static void main(String[] a) { System.out.print(VALUE); } }"}};

class Batches : public program::BuilderFixture, public testing::WithParamInterface<BatchSample> {};

TEST_P(Batches, RunEachVersionAndNameThoseThatDoNotCompile) {
  const BatchSample& sample = GetParam();
  const auto version = [&](const char* value) { return replace_all(sample.text, "VALUE", value); };
  const program::Source original{write(sample.file, version("5"))};
  const auto build_batch = [&](const Versions& versions) {
    const TempFolder folder;
    return build(write_batch(original, sample.language, versions, folder.path()),
                 {.flags = batch_flags(sample.language), .quick = true});
  };
  try {
    const program::Build broken =
        build_batch({{0, version("5")}, {3, version("unknown")}, {12, version("6")}});
    EXPECT_EQ(versions_at_fault(broken.log), std::set<std::size_t>{3}) << broken.log;
  } catch (const program::MissingToolchain& missing) {
    GTEST_SKIP() << missing.what();
  }

  const program::Build built = build_batch({{0, version("5")}, {12, version("6")}});

  ASSERT_TRUE(built.program) << built.log;
  EXPECT_EQ(output_of({one_version_of(*built.program, 0)}), "5");
  EXPECT_EQ(output_of({one_version_of(*built.program, 12)}), "6");
}

INSTANTIATE_TEST_SUITE_P(Languages, Batches, testing::ValuesIn(batch_samples));

}  // namespace
}  // namespace judge::commands::mutate::mutation
