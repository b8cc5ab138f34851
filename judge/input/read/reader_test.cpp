#include <gtest/gtest.h>

#include <string>

#include "input/description.hpp"

namespace judge::input {
namespace {

struct ReadingExample {
  const char* description;
  const char* input;
  const char* fault = "";
};

std::string fault_in(const ReadingExample& example, Layout layout) {
  const auto violation = Description::parse(example.description).validate(example.input, layout);
  return violation ? to_string(Location{{}, violation->line, violation->column}) + ": " + violation->message
                   : "";
}

TEST(Reader, PointsAtTheFirstValueThatBreaksAConstraint) {
  const ReadingExample examples[] = {
      {"n: 1..5; a[n]: 1..n", "5\n1 2 9 4 5\n", "2:5: a[3] = 9, expected 1..n (1..5)"},
      {"n: 1..5; a[n]: 1..n", "2\n1 x\n", "2:3: a[2] = x, expected an integer"},
      {"2 times { n: 1..5; 2 times { x: 1..n } }", "5\n5\n5\n2\n2\n3\n",
       "6:1: #2 #2: x = 3, expected 1..n (1..2)"},
      {"a[3]: 1..5 distinct", "2 2 9\n", "1:3: a[2] = 2 again, expected distinct values"},
      {"a[3]: 1..5 strictly descending", "3 2 2\n",
       "1:5: a[3] = 2 after 2, expected strictly descending values"},
      {"a[4]: 1..9 unique max", "1 9 3 9\n", "1:7: a has its maximum 9 again, expected it once"},
      {"a[4]: 1..9 unique min", "2 2 1 9\n"},
      {"n: 1..9; a[n]: 1..3 permutation", "2\n1 2\n", "2:1: a has 2 values, expected a permutation of 3"},
      {"a[2]: 0..1 decimals 1 sum 1", "0.5 0.6\n", "1:1: a adds up to 1.1, expected 1"},
      {"a[3]: 0..1 runs 2", "1 1 1\n", "1:5: a[3] = 1 makes a run of 3, expected at most 2"},
      {"x: 0..1 decimals 2", "0.125\n", "1:1: x = 0.125, expected a number with 2 decimals"},
      {"a[2][2]: 1..9 symmetric diagonal 0", "0 3\n4 0\n",
       "2:1: a[2][1] = 4, expected 3 in a symmetric matrix"},
      {"n: 1..5; s: [ab]{n}", "3\nab\n", "2:1: s has 2 characters, expected n (3)"},
      {"n: 1..5; s: [ab]{n}", "3\nabc\n", "2:3: s[3] = 'c', expected [ab]"},
      {"2 times { s: [.S]{2} } once \"S\"", "S.\n.S\n", "2:2: #2: a second 'S', expected it once"},
      {"t: 1..5; t times { n: 1..9 total 10 }", "2\n9\n2\n",
       "3:1: t#2: the total of n reaches 11, expected at most 10"},
      {"3 times { n: -9..9 total 10 }", "9\n9\n-8\n"},
      {"t: 1..5; t times { n: 1..5; n-1 times { u v: 1..n } tree }", "2\n1\n4\n1 2\n2 3\n3 1\n",
       "6:1: t#2: edge 3 1 closes a cycle, expected a tree"},
      {"3 times { u v: 1..4 } tree", "1 2\n2 1\n3 9\n", "2:1: edge 2 1 closes a cycle, expected a tree"},
      {"3 times { u v: 1..4 } tree", "1 2\n2 3\n3 9\n", "3:3: #3: v = 9, expected 1..4"},
      {"2 times { u v: 1..1e9 } simple", "70 5\n5 70\n",
       "2:1: edge 5 70 repeats an earlier one, expected a simple graph"},
      {"3 times { u v: 1..3 } dag", "1 2\n2 1\n1 3\n", "2:1: edge 2 1 closes a cycle, expected a dag"},
      {"2 times { u v: 1..1e18 } simple", "5 7\n7 5\n",
       "2:1: edge 7 5 repeats an earlier one, expected a simple graph"},
      {"2 times { u v: 1..3 } connected", "1 2\n2 1\n",
       "1:1: the edges leave 2 components, expected a connected graph"},
      {"p[2]: 1..3 tree", "3 2\n", "1:3: p[2] = 2 closes a cycle, expected a tree on 1..3"},
      {"2 times { x y: 1..3 } distinct", "1 2\n1 2\n",
       "2:1: repetition 2 equals an earlier one, expected distinct ones"},
      {"q: 1..3; q times { 1 x: 1..9 | 2 }", "1\n3\n", "2:1: q#1: found 3, expected 1 or 2"},
      {"a[3]: 1..9; require a[i] != i for i in 1..3", "2 2 1\n", "1:1: a[i] = 2, i = 2, expected a[i] != i"},
      {"a[i in 0..1]: 0..9; b: a[0]", "4 5\n4\n"},
      {"2 times { 1 x: 1..9 | 2 x: 1..9 }; y: sum(x)", "1 3\n2 4\n7\n"},
      {"n: 0..1; a[n]: 1..9; require n == 0 || a[1] > 0", "0\n\n"},
      {"n: 1..2e5, k: 1..min(2^n, 2e5)", "20000 200000\n"},
      {"n: 1..2e5, k: 1..min(2^n, 2e5)", "20000 200001\n",
       "1:7: k = 200001, expected 1..min(2^n, 2e5) (1..200000)"},
      {"n: 1..1e9, k: -3^n..(n^n - 1) / 2; require k < 2^n * 2^n", "1000000000 -5\n"},
      {"n: 1..1e9; require 3^n < 2^n", "20000\n", "1:1: 2^n is undefined: a number with over 4,000 digits"},
      {"n: 0..2; k: 0..6/n", "0\n1\n", "2:1: 6/n is undefined: division by zero"},
      {"1..2 times { x: 1..9 } until \"0\"", "1\n", "2:1: end of input, expected the line 0"},
      {"1..2 times { x: 1..9 } until eof", "1\n2\n3\n",
       "3:1: the block goes on after 2 repetitions, expected 1..2"},
      {"a[2..3]: 1..9 until eol; b: 1", "1\n1\n", "1:2: a ends after 1 value, expected 2..3"},
      {"n: 1, s: [a ]{0..5}; t: [a]{0..1}", "1 a  a\n\n"},
  };
  for (const ReadingExample& example : examples) {
    EXPECT_EQ(fault_in(example, Layout::strict), example.fault) << example.description;
    EXPECT_EQ(fault_in(example, Layout::lenient), example.fault) << example.description;
  }
}

TEST(Reader, ForgivesLayoutOnlyWhenLenient) {
  const ReadingExample examples[] = {
      {"a[2]: 0..9", "1 2 \n", "1:4: found a space, expected end of line"},
      {"a[2]: 0..9", "1  2\n", "1:3: found a space, expected a[2] (a has 2 values)"},
      {"n: 1..5; a[n]: 0..9", "2\n1\n2\n", "2:2: end of line, expected a[2] (a has n = 2 values)"},
      {"a b: 0..9", "1\t2\n", "1:2: found a tab, expected b"},
      {"a: 0..9", "1\r\n", "1:2: found a carriage return, expected end of line"},
      {"a: 0..9", "1", "1:2: end of input, expected a line break"},
      {"a: 0..9", "1\n\n", "2:1: found a blank line, expected end of input"},
      {"a: 0..9",
       "\xEF\xBB\xBF"
       "1\n",
       "1:1: a = a byte order mark, expected an integer"},
      {"a: 0..9", "+1\n", "1:1: a = +1, expected no '+'"},
      {"a: 0..9", "01\n", "1:1: a = 01, expected no leading zero"},
      {"a: -1..1 decimals 1", "-0.0\n", "1:1: a = -0.0, expected zero without a sign"},
      {"a: 0..9 decimals 2", "1.5\n", "1:1: a = 1.5, expected a number with 2 decimals"},
      {"\"\"; a: 0..9", "1\n", "1:1: found 1, expected a blank line"},
      {"n: 0..1; a[n]: 1..9; b: 1..9", "0\n5\n", "2:1: found 5, expected end of line"},
      {"n: 1; s: [a b]{3}", "1\n\n a b \n", "2:1: s has 0 characters, expected 3"},
      {"1..3 times { a b: 1..9 } until \"0 0\"", "1 2\n0  0\n", "2:1: #2: a = 0, expected 1..9"},
  };
  for (const ReadingExample& example : examples) {
    EXPECT_EQ(fault_in(example, Layout::strict), example.fault) << example.description;
    EXPECT_EQ(fault_in(example, Layout::lenient), "") << example.description;
    EXPECT_TRUE(
        Description::parse(example.description).validate(example.input).value_or(Violation()).only_layout);
  }
}

TEST(Reader, NeverTrustsACountBeyondTheText) {
  EXPECT_EQ(
      fault_in({"n: 1..1e18; n times { u v: 1..n } connected", "1000000000000000000\n1 2\n"}, Layout::strict),
      "3:1: n#2: end of input, expected u");
  EXPECT_EQ(fault_in({"n: 1..1e18; require i > 0 for i in 1..n", "1000000000000\n"}, Layout::strict),
            "1:1: over 20,000,000 steps that read nothing, expected fewer");
}

}  // namespace
}  // namespace judge::input
