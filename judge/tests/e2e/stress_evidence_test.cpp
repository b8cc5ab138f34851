#include <gtest/gtest.h>

#include "tests/workspace.hpp"

// What a pass or a finding of `stress` rests on.
namespace judge::test {
namespace {

class StressEvidence : public ::testing::Test, public Workspace {
 protected:
  StressEvidence() {
    write("twice.py", "print(2 * int(input()))\n");
    write("square.py", "print(int(input()) ** 2)\n");
  }

  static bool mentions(const nlohmann::json& json, std::string_view words) {
    return json.dump().find(words) != std::string::npos;
  }
};

TEST_F(StressEvidence, ShowsACheckerThatCrashesWhenThereIsNoReference) {
  write("check.py", "raise KeyError('oops')\n");
  const auto result = report("stress twice.py --checker check.py --input-format 'n: 1..99' --iterations 5");
  EXPECT_EQ(result["status"], 2);
  EXPECT_EQ(result["failure"]["verdict"], "JE");
  EXPECT_TRUE(mentions(result["failure"], "KeyError")) << result;
}

TEST_F(StressEvidence, SaysThatAGeneratorIgnoresItsSeedAndThatAProgramMeetsItself) {
  write_script("gen.sh", "#!/bin/sh\necho 2\n");
  const auto result = report("stress square.py --against twice.py --generator gen.sh --iterations 50");
  EXPECT_EQ(result["status"], 2);
  EXPECT_TRUE(mentions(result["error"], "ignores its seed")) << result;

  write("copy.py", read("twice.py"));
  EXPECT_TRUE(
      judge("stress twice.py copy.py --input-format 'n: 1..3' --iterations 2").says("held against itself"));
}

TEST_F(StressEvidence, BlamesTheInputWhenBothProgramsCrash) {
  write("inverse.py", "print(6 // int(input()))\n");
  write("quotient.py", "print(divmod(6, int(input()))[0])\n");
  const auto result = report("stress inverse.py quotient.py --input-format 'n: 0..3'");
  EXPECT_EQ(result["status"], 2);
  EXPECT_TRUE(mentions(result["failure"], "the reference fails too, so the input is probably invalid"))
      << result;
}

TEST_F(StressEvidence, AsksTheValidatorAboutFailuresAndRefusesAPassOnNoValidInput) {
  write("above.py", "import sys\nsys.exit(0 if int(input()) > int(sys.argv[1]) else 'too small')\n");
  const std::string line = "stress square.py twice.py --input-format 'n: 1..4' --iterations 4 --validator ";
  EXPECT_EQ(report(line + "'above.py 3'")["failure"]["input"], "4\n");
  const auto result = report(line + "'above.py 4'");
  EXPECT_EQ(result["status"], 2);
  EXPECT_TRUE(mentions(result["error"], "too small")) << result;
}

TEST_F(StressEvidence, GivesAPackagesValidatorsTheArgumentsOfItsCases) {
  write("p/problem.yaml", "name: Twice\nlimits: {time_limit: 1}\n");
  write("p/input_validators/v.py", "import sys\nsys.exit(42 if int(input()) <= int(sys.argv[1]) else 43)\n");
  write("p/submissions/accepted/twice.py", read("twice.py"));
  for (const auto& [group, bound] : {std::pair("large", "50"), std::pair("small", "5")}) {
    const fs::path folder = fs::path("p/data/secret") / group;
    write(folder / "testdata.yaml", std::string("input_validator_flags: ") + bound + "\n");
    write(folder / "1.in", "20\n");
    write(folder / "1.ans", "40\n");
  }
  write("new.in", "20\n");
  EXPECT_EQ(judge("validate p new.in p/data/secret/large/1.in").status, 0);
  EXPECT_EQ(judge("validate p p/data/secret/small/1.in").status, 1);
  EXPECT_EQ(report("stress p square.py --input-format 'n: 1..9'")["failure"]["input"], "1\n");
}

TEST_F(StressEvidence, EndsWithItsBudgetThoughTheCheckerHangs) {
  write("check.py", "import time\ntime.sleep(40)\n");
  const auto result =
      report("stress twice.py square.py --checker check.py --input-format 'n: 1..9' --budget 10ms");
  EXPECT_EQ(result["status"], 2);
  EXPECT_TRUE(result["failure"].is_null());
  EXPECT_TRUE(mentions(result["notes"], "when the time ran out")) << result;
}

TEST_F(StressEvidence, SaysThatAnswersMayDifferWhenTheBruteForceDiffersFromASample) {
  write("first.py", "print(1, int(input()) - 1)\n");
  write("last.py", "print(int(input()) - 1, 1)\n");
  add_case("1", "5\n", "1 4\n");
  const auto result = report("stress first.py last.py --input-format 'n: 2..9'");
  EXPECT_EQ(result["failure"]["input"], "3\n");
  EXPECT_TRUE(mentions(result["notes"], "last.py itself differs from the answer of case")) << result;
  EXPECT_TRUE(mentions(result["notes"], "check function")) << result;
}

TEST_F(StressEvidence, FindsAWordThatOnlyTheProgramsName) {
  write("any.py", "input()\nprint('no')\n");
  write("word.py", "print('yes' if 'quizzically' in input() else 'no')\n");
  const auto result = report("stress any.py word.py --input-format 's: [a-z]{1..30}' --iterations 900");
  EXPECT_EQ(result["failure"]["input"], "quizzically\n");
}

TEST_F(StressEvidence, RemembersTheBruteForceAndTheDescriptionThatWereSaved) {
  EXPECT_EQ(judge("stress square.py twice.py --input-format 'n: 2..2' --save").status, 0);
  const auto result = report("stress square.py");
  EXPECT_EQ(result["checked"], 1) << result;
  EXPECT_TRUE(mentions(result["reference"], "twice.py"));
}

TEST_F(StressEvidence, RefusesToMergeShardsThatRanUnderOtherRules) {
  for (const std::string shard : {"1", "2"}) {
    write("problem.yaml", "input_format: 'n: 1..99'\nreference: twice.py\ntolerance: 1e-" + shard + "\n");
    write(shard + ".json", report("stress square.py --iterations 2 --shard " + shard + "/2").dump());
  }
  EXPECT_EQ(judge("merge 1.json 2.json").status, 2);
}

}  // namespace
}  // namespace judge::test
