#include "functions/driver.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "base/text.hpp"
#include "functions/definitions.hpp"
#include "tests/support/scratch.hpp"

namespace judge::functions {
namespace {

struct Sample {
  std::string language;
  std::string text;
};

std::optional<Driver> driver_of(const Sample& sample) {
  const test::Scratch scratch;
  return write_driver({.path = scratch.write("solution", sample.text)}, sample.language,
                      {parse_signature("int addUp(int[] a)"), parse_signature("int total(int[] a)")},
                      Cache(scratch / "cache"));
}

std::string outline_of(program::Family family, std::string_view text) {
  std::vector<std::string> names;
  for (Definition& definition : find_definitions(TokenList(text, family), family)) {
    definition.scopes.push_back(definition.name);
    names.push_back(join(definition.scopes, "."));
  }
  return join(names, " ");
}

TEST(Driver, IsNotWrittenForAWholeProgramEvenIfItHasTheFunction) {
  const Sample programs[] = {
      {"cpp", "int addUp(V a) { return 0; } int main() { std::cin >> n; }"},
      {"cpp", "int main() { puts(\"0\"); }"},
      {"java", "class A { static int addUp(int[] a) {} static void main(String[] x) { f(System.in); } }"},
      {"python", "def add_up(a): pass\nif __name__ == '__main__':\n    add_up(input())"},
      {"python", "def add_up(a): pass\nline = input\nadd_up(line())"},
      {"python", "def add_up(a): pass\nadd_up(open(0))"},
      {"python", "print(0)"},
      {"rust", "fn add_up(a: &[i32]) {} fn main() { std::io::stdin(); }"},
      {"perl", "sub add_up {} print add_up(<>);"},
      {"javascript", "function addUp(a) {}\naddUp(require('fs').readFileSync(0));"},
      {"go", "func addUp(a []int) int {}"},
  };
  for (const Sample& program : programs) EXPECT_FALSE(driver_of(program)) << program.text;
}

TEST(Driver, IsWrittenForAFunctionEvenIfItComesWithExamples) {
  const Sample functions[] = {
      {"cpp", "// int main() { cin >> n; }\nint addUp(V a) { cin.tie(0); }"},
      {"cpp", "int addUp(V a, int from = 0) {} int main() { cout << addUp({1}); }"},
      {"cpp", "int addUp(V a) {}\n#ifdef LOCAL\nint main() { cin >> n; }\n#endif"},
      {"java", "static int addUp(Map<K, V> a) throws E { return 0; }"},
      {"python", "def add_up(input):\n    open = 0\n    '''input()'''\nprint(add_up([1]))"},
      {"rust", "impl Solution { fn add_up<'a>(&self, a: &'a [i32],) {} } fn main() {}"},
      {"perl", "sub add_up { $#_ }\nis(add_up([1]), 1);\n__END__\n<STDIN>"},
      {"javascript", "const addUp = (a) => 0;\nconsole.log(addUp([1]));"},
  };
  for (const Sample& function : functions) {
    const std::optional<Driver> driver = driver_of(function);
    ASSERT_TRUE(driver) << function.text;
    EXPECT_EQ(driver->mismatch, "");
  }
}

TEST(Driver, TellsWhichSignatureTheFunctionHas) {
  EXPECT_EQ(driver_of({"python", "def _add_up(a): pass\ndef TOTAL(a): pass"}).value().signature, 1U);
}

TEST(Driver, SaysWhyNoFunctionFits) {
  EXPECT_THAT(
      driver_of({"cpp", "class Solution { int sum(V a) {} };"}).value().mismatch,
      testing::HasSubstr("found    sum\n  expected int addUp(int[] a)\n  expected int total(int[] a)"));
  EXPECT_THAT(driver_of({"java", "class Solution { int addUp(int[] a, int n) {} }"}).value().mismatch,
              testing::HasSubstr("addUp takes 2 parameters\n  expected int addUp(int[] a)"));
}

TEST(Definitions, AreFoundWithTheirScopesButNotInsideBodies) {
  EXPECT_EQ(
      outline_of(program::Family::c,
                 "#define F(x) for (;;)\nnamespace n { struct S : B { int a(int x = 1'0) const {"
                 " if (x) { R\"(})\"; '}'; } } int b(); }; } template <class T> T c(T) {} int S::b() {}"),
      "n.S.a c S.b");
  EXPECT_EQ(outline_of(program::Family::java,
                       "class A { int[] x = new int[f(1)]; @T(1) void a() {} class B { B() {} } }"),
            "A.a A.B.B");
  EXPECT_EQ(outline_of(program::Family::rust,
                       "impl S { fn a<'x>() -> [u8; 2] { fn inner() {} '{' } } mod m { fn b() {} }"),
            "S.a m.b");
  EXPECT_EQ(outline_of(program::Family::python,
                       "class S:\n  @x\n  def a(self):\n    def inner(): pass\nb = lambda: 0"),
            "S.a b");
  EXPECT_EQ(outline_of(program::Family::perl, "sub a {}\n=pod\nsub no {}\n=cut\npackage P::Q; sub b {}"),
            "a P.Q.b");
  EXPECT_EQ(outline_of(program::Family::javascript,
                       "var a = function (s) { s.split(/[{']/); }; let b = x => `}`; class S { c() {} }"),
            "a b S.c");
}

TEST(Definitions, AreLookedForSafelyInAnyText) {
  const std::vector<std::string_view> pieces =
      split_words(R"(" ' ` \ ( ) { } : ; = < > # / * R" r#" """ class def sub fn package self a 1)");
  std::mt19937 random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (int piece = 0; piece < round % 24; ++piece) {
      text += pieces[random() % pieces.size()];
      text.append(random() % 2, round % 5 == 0 ? '\n' : ' ');
    }
    const auto family = static_cast<program::Family>(random() % 9);
    const TokenList tokens(text, family);
    for (const Definition& found : find_definitions(tokens, family)) {
      EXPECT_EQ(tokens[found.token].text, found.name) << text;
    }
  }
}

}  // namespace
}  // namespace judge::functions
