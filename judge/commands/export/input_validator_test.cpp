#include <gtest/gtest.h>

#include <cstdlib>
#include <random>

#include "base/shell.hpp"
#include "base/text.hpp"
#include "commands/export/input_validator.hpp"
#include "tests/support/scratch.hpp"

namespace judge::commands::exporting {
namespace {

// Runs each NUMBER.py on the inputs in NUMBER.txt, in one process, and writes y or n for each.
constexpr std::string_view validator_harness = R"(
import contextlib, glob, io, runpy, sys
for script in glob.glob("[0-9]*.py"):
    names = runpy.run_path(script)
    with open(script[:-3] + ".out", "w") as verdicts:
        for data in open(script[:-3] + ".txt", "rb").read().split(b"\0")[:-1]:
            sys.stdin = io.TextIOWrapper(io.BytesIO(data))
            with contextlib.redirect_stderr(io.StringIO()):
                verdicts.write("y" if names["validate"](names["check"]) == 42 else "n")
)";

const std::vector<std::string> exported_descriptions = {
    "n: 1..5; a[n]: -3..3 unique max; b[n]: 0..4 strictly descending; c[n]: 0..3 sum n..6 runs 2",
    "n: 1..4; a[n]: 1..n permutation; b[n]: 1..2 or 4..6 distinct unique min",
    "row: [abc]{1..6} runs 2; id: [1-9][0-9]{0..2} \"x\" or \"none\"; k: 0..1, s: [a b]{0..4}",
    "h w: 1..3; require h*w <= 6; h times { row: [.S]{w} } once \"S\"; s: [ab]{1..3} once \"a\"",
    "n q: 1..4; q times { 1 l r: 1..n sorted | 2 i: 1..n, x: -1 or 1..3 | \"go on\" }; require len(l) > 0",
    ("t: 1..3; t times { n: 1..4 total 6; a[n]: 0..3 total 9; s: [ab]{1..3} total 5 }; "
     "require max(a) >= min(n) - 1"),
    "t: 1..2; t times { n m: 1..3 total 8 of n*m; a[n][m]: 0..2^64-1 }",
    "n: 1..4; a[n][n]: 1..3 symmetric diagonal 0",
    "n: 2..5; n-1 times { u v: 1..n } tree; n-1 times { x y: 0..n-1 } directed tree",
    "n: 1..5; p[i in 1..n-1]: 1..i tree; q[n-1]: 1..n tree",
    "n m: 1..5; m times { u v: 1..n, w: 1..3 } simple connected",
    "n: 2..4, m: 0..4; m times { u v: 1..n } dag; m times { x y: 1..n } simple directed",
    R"(n: 1..3; for i in 0..n { a[i]: 0..3 }; b[j in 2..n+1]: 1..4
       require b[j] != len(a[j-1]) for j in 2..n+1)",
    R"(n: 1..4; n times { x: 0..4 sorted, y: 0..1 decimals 0..1 } distinct
       require count(x, 4) < 3 || !(gcd(x) % 2))",
    R"(1..3 times { op: "add" or "del", x: -1..1 decimals 2 } until "the end"; ""; a[0..2]: 1..3 until "0")",
    "1..3 times { k: 1..2, a[0..3]: 0..1e30 until eol; (k == 2) times { z: -k/2..abs(-k) } } until eof",
    "s: [ab]{1..4}; c: [ab]; require s[1] <= c && count(s, c) != 2; n: 0..sum(len(s), 1)",
    "let k = 0; 4 times { 1 x: 1..3, k += x | 2 y: 0..k, require k > 0, k -= y }; z: k",
    R"(a[2]: 1..3; let s = a; 4 times { 1 x: 0..3 not in s, s += x | 2 x: 0..3 in s, s -= x }
       y: sum(s) + len(s)..9; let w = {}; 2 times { t: [ab]{1..2} not in w, w += t })",
    R"(a[i in 0..3]: 0..if(i > 0, a[i-1] + 1, 2); l r: 0..3; x: xor(a[l..r], 1) >> 1..3; s: [ab]{3}
       require exists(a[i] == 0 for i in 0..3) && count(s[i..3] < "b" for i in 1..3) < 3)",
    "a[3]: 0..3; b[2]: 0..3 subset of a; c[3]: 1..2 covering; p: 0..44 prime",
    R"(s: [ab]{1..4}; t: [ab]{1..3} subsequence of s; u: [ab]{1..4} edit of s; b: [a()[\]]{1..6} balanced)",
    "n: 2..4; n-1 times { p: 1..n tree }; q[n]: 0..n rooted; r[n]: 1..n rooted",
    "n: 2..4; n-1 times { e[2]: 1..n } tree",
    "n: 1..4; n times { l r: 0..n } binary tree; 3 times { x y z: 0..2 } distinct(x, y + 1)",
    "n m: 2..4, s: 1..n; m times { u v: 1..n } reachable from s",
    "n: 3..5; n times { x y: 0..4 } convex polygon clockwise",
    "n: 3..6; n times { x y: 0..3 } simple polygon",
};

/// One small slip: of a value, of the layout, or of a whole line.
std::string with_a_slip(std::string text, std::mt19937& random) {
  constexpr std::string_view bytes = "001122334 \n-.abS\r";
  const std::size_t place = random() % (text.size() + 1);
  const char byte = bytes[random() % bytes.size()];
  const std::size_t line_start = place == 0 ? 0 : text.rfind('\n', place - 1) + 1;
  const std::string line = text.substr(line_start, text.find('\n', place) + 1 - line_start);
  switch (random() % 8) {
    case 0:
      return text.insert(place, 1, byte);
    case 1:
      return text.erase(place, 1);
    case 2:
      return text.insert(line_start, line);
    case 3:
      return text.erase(line_start, line.size());
    default:
      return text.replace(place, 1, 1, byte);
  }
}

TEST(ExportedValidator, AgreesWithTheDescriptionOnValidAndSpoiltInputs) {
  const test::Scratch scratch;
  std::mt19937 random(1);
  std::vector<std::vector<std::string>> inputs;
  for (const std::string& text : exported_descriptions) {
    const auto description = input::Description::parse(text);
    std::vector<std::string>& tries = inputs.emplace_back();
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      const std::string valid = description.generate(seed, input::parse_size("3"));
      tries.push_back(valid);
      for (int slip = 0; slip < 30; ++slip) tries.push_back(with_a_slip(valid, random));
    }
    const std::string name = std::to_string(inputs.size() - 1);
    scratch.write(name + ".py", input_validator_for(description));
    scratch.write(name + ".txt", join(tries, std::string_view("\0", 1)) + '\0');
  }
  scratch.write("harness.py", validator_harness);

  ASSERT_EQ(
      std::system(("cd " + shell_quote(scratch.path().string()) + " && python3 harness.py 2>&1").c_str()), 0);

  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const auto description = input::Description::parse(exported_descriptions[index]);
    const std::string verdicts = scratch.read(std::to_string(index) + ".out");
    for (std::size_t at = 0; at < inputs[index].size(); ++at) {
      const bool is_valid = !description.validate(inputs[index][at]);
      if (is_valid == (verdicts.at(at) == 'y')) continue;
      ADD_FAILURE() << description.text() << (is_valid ? "\naccepts:\n" : "\nrefuses:\n")
                    << inputs[index][at];
      break;
    }
  }
}

}  // namespace
}  // namespace judge::commands::exporting
