#include <gmock/gmock.h>

#include "program/builder_fixture_test.hpp"
#include "program/crash.hpp"

namespace judge::program {
namespace {

using testing::HasSubstr;

/// One program that reads a letter: `r` recurses deeply, `m` keeps 400 MB, and `c` crashes on line 3.
struct Sample {
  const char* language;
  const char* file;
  const char* text;
  const char* cause;
};

constexpr const char* csharp_sample = R"(using System;
class A { static int Deep(int n) { return n == 0 ? 0 : Deep(n - 1) + 1; }
  [System.Runtime.CompilerServices.MethodImpl(72)] static int Crash(int n) { return (new int[5])[n]; }
  static void Main() { int c = Console.Read(); var kept = new byte[c == 'm' ? 400 : 0][];
    for (int i = 0; i < kept.Length; i++) { kept[i] = new byte[1 << 20]; for (int j = 0; j < 1 << 20; j += 4096) kept[i][j] = 1; }
    Console.WriteLine(c == 'c' ? Crash(5) : Deep(300000) + kept.Length + (int)System.Numerics.BigInteger.Zero); } })";

constexpr Sample samples[] = {
    {"cpp", "a.cpp", R"(#include <cstdio>
#include <vector>
int crash(int n) { std::vector<int> v(5); return v[n]; }
int deep(int n) { volatile char pad[64] = {}; return n ? deep(n - 1) + 1 + pad[0] : 0; }
int main() { int c = getchar(); if (c == 'm') { std::vector<char> v(400 << 20, 1); fwrite(&v[0], 1, 1, stdout); }
  printf("%d\n", c == 'c' ? crash(5) : deep(300000)); })",
     "index 5 is outside a vector of size 5"},
    {"java", "a.java", R"(package contest.round;
class Helper { /* public class Wrong { void main(String[] s) } */
  static int crash(int n) { return (new int[5])[n]; } }
public class Solver { static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
  static class Inner { public static void main(String... s) throws Exception { int c = System.in.read();
    byte[][] kept = new byte[c == 'm' ? 400 : 0][1 << 20];
    System.out.println(c == 'c' ? Helper.crash(5) : deep(300000) + kept.length); } } })",
     "ArrayIndexOutOfBoundsException: Index 5 out of bounds for length 5"},
    {"kotlin", "a b.kt", R"(fun deep(n: Int): Int = if (n == 0) 0 else deep(n - 1) + 1
fun crash(n: Int) =
    IntArray(5)[n]
fun main() { val c = readLine()
    val kept = Array(if (c == "m") 400 else 0) { ByteArray(1 shl 20) }
    println(if (c == "c") crash(5) else deep(300000) + kept.size) })",
     "ArrayIndexOutOfBoundsException: Index 5 out of bounds for length 5"},
    {"python", "a.py", R"(import sys
def crash():
    return 1 // 0
sys.setrecursionlimit(10**6)
def deep(n): return deep(n - 1) + 1 if n else 0
c = sys.stdin.read()
kept = b"x" * (400 << 20 if c == "m" else 0)
print(crash() if c == "c" else deep(300000)))",
     "ZeroDivisionError"},
    {"pypy", "a.py", R"(import sys
def crash():
    return [][1]
c = sys.stdin.read()
kept = b"x" * (400 << 20 if c == "m" else 0)
print(crash() if c == "c" else 300000 + kept.count(b"y")))",
     "IndexError"},
    {"rust", "it's.rs", R"(use std::io::Read;
fn crash(n: usize) -> u32 {
    vec![0; 5][n] }
fn deep(n: u32) -> u32 { let pad = [n; 16]; if n == 0 { 0 } else { deep(n - 1) + 1 + unsafe { std::ptr::read_volatile(&pad)[3] } - n } }
fn main() { let mut c = [0]; std::io::stdin().read(&mut c).unwrap();
    if c[0] == b'm' { println!("{:?}", std::str::from_utf8(&vec![c[0]; 400 << 20]).is_ok()); }
    let run = std::thread::spawn(move || if c[0] == b'c' { crash(c[0] as usize) } else { deep(300000) });
    println!("{}", run.join().unwrap()); })",
     "index out of bounds: the len is 5 but the index is 99"},
    {"perl", "a.pl", R"(my $c = <STDIN>; sub deep { $_[0] ? deep($_[0] - 1) + 1 : 0 }
sub crash {
  return 1 / $_[0] }
my $kept = "x" x ($c eq "m" ? 400 << 20 : 0);
print $c eq "c" ? crash(0) : deep(300000), "\n";)",
     "Illegal division by zero"},
    {"javascript", "a.js", R"(const c = require("fs").readFileSync(0, "utf8");
function crash(none) {
  return none.length; }
const deep = n => n ? deep(n - 1) + 1 : 0, kept = [];
for (let i = 0; c == "m" && i < 400; i++) kept.push(new Array(1 << 17).fill(0.5));
console.log(c == "c" ? crash() : deep(300000));)",
     "TypeError: Cannot read properties of undefined"},
    {"go", "a_test.go", R"(package main
import ("bytes"; "fmt")
func crash(n int) int { return make([]int, 5)[n] }
func deep(n int) int { if n == 0 { return 0 }; return deep(n-1) + 1 }
func main() { var c string; fmt.Scan(&c)
  if c == "m" { fmt.Println(len(bytes.Repeat([]byte(c), 400<<20))) }
  if c == "c" { crash(5) }; fmt.Println(deep(300000)) })",
     "index out of range [5] with length 5"},
    {"csharp", "a.cs", csharp_sample, "IndexOutOfRangeException: Index was outside"},
    {"mono", "a.cs", csharp_sample, "IndexOutOfRangeException: Index was outside"},
};

std::ostream& operator<<(std::ostream& out, const Sample& sample) { return out << sample.language; }

class EachLanguage : public BuilderFixture, public testing::WithParamInterface<Sample> {
 protected:
  void SetUp() override {
    source = {.path = write(GetParam().file, GetParam().text), .language = GetParam().language};
    if (!has_toolchain(source)) GTEST_SKIP() << GetParam().language << " is not installed";
  }

  Source source;
};

TEST_P(EachLanguage, RunsUnderItsLimitsAndExplainsItsFailures) {
  const Build built = build(source);
  EXPECT_TRUE(built.reused);
  EXPECT_EQ(output_of(built, "r"), "300000\n");

  const process::Result greedy = run(built, "m");
  EXPECT_TRUE(greedy.ending == process::Ending::memory_limit ||
              ran_out_of_memory(*built.program, greedy.errors))
      << describe_ending(greedy) << "\n"
      << greedy.errors;

  const Build checked = build(source, {.debug = GetParam().language == std::string("cpp")});
  const process::Result crashed = run(checked, "c");
  const Crash crash = explain_crash(checked.program.value(), crashed.errors).value_or(Crash());
  EXPECT_THAT(to_string(crash), HasSubstr(source.path.string() + ":3: " + GetParam().cause))
      << crashed.errors;
  EXPECT_FALSE(ran_out_of_memory(*checked.program, crashed.errors));

  write(GetParam().file, "\n\nx = (1 1\n");
  const Build broken = build(source);
  EXPECT_FALSE(broken.program);
  EXPECT_THAT(broken.log, HasSubstr(source.path.string()));
}

INSTANTIATE_TEST_SUITE_P(Languages, EachLanguage, testing::ValuesIn(samples));

}  // namespace
}  // namespace judge::program
