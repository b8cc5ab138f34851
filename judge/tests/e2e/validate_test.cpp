#include <gtest/gtest.h>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

constexpr const char* validate_an_array = "validate --input-format 'n: 1..5; a[n]: 1..n' ";

TEST(Validate, PointsAtTheFirstFaultOfEachFile) {
  const Workspace workspace;
  workspace.write("in/2.in", "5\n1 2 9 4 5\n");
  workspace.write("in/10.in", "1\n1\n");
  const Finished checked = workspace.judge(std::string(validate_an_array) + "in");
  EXPECT_EQ(checked.status, 1);
  EXPECT_EQ(
      checked.out,
      "in/2.in:2:5: a[3] = 9, expected 1..n (1..5)\n    1 2 9 4 5\n        ^\n1 of 2 inputs is invalid\n");

  const auto inputs = workspace.report(std::string(validate_an_array) + "in/10.in in/2.in")["inputs"];
  EXPECT_EQ(inputs[0]["valid"], true);
  EXPECT_EQ(inputs[1]["line"], 2);
  EXPECT_EQ(inputs[1]["column"], 5);
}

TEST(Validate, ForgivesLayoutOnlyWhenLenient) {
  const Workspace workspace;
  const Finished strict = workspace.judge(std::string(validate_an_array) + "-", "2\r\n1  2");
  EXPECT_EQ(strict.status, 1);
  EXPECT_TRUE(strict.says("--lenient accepts this input")) << strict;
  EXPECT_EQ(workspace.judge(std::string(validate_an_array) + "- --lenient", "2\r\n1  2").status, 0);
  EXPECT_EQ(workspace.judge(std::string(validate_an_array) + "- --lenient", "2\r\n1  3").status, 1);
}

TEST(Validate, AlsoAsksTheProblemsValidator) {
  const Workspace workspace;
  workspace.write("p/problem.yaml", "input_format: 'n: 1..99'\nvalidator: not_seven.sh\n");
  workspace.write_script("p/not_seven.sh",
                         "#!/bin/sh\nread n\n[ \"$n\" != 7 ] || { echo unlucky >&2; exit 3; }\n");
  EXPECT_EQ(workspace.judge("validate p -", "8\n").status, 0);
  for (const Finished& refused :
       {workspace.judge("validate p -", "7\n"), workspace.judge("validate p - --lenient", "+07")}) {
    EXPECT_EQ(refused.status, 1);
    EXPECT_TRUE(refused.says("refuses it: unlucky")) << refused;
  }
}

TEST(Validate, CannotJudgeWithoutADescriptionOrAFile) {
  const Workspace workspace;
  workspace.write("1.in", "1\n");
  const Finished undescribed = workspace.judge("validate 1.in");
  EXPECT_EQ(undescribed.status, 2);
  EXPECT_TRUE(undescribed.says("--input-format")) << undescribed;
  const Finished missing = workspace.judge(std::string(validate_an_array) + "2.in");
  EXPECT_EQ(missing.status, 2);
  EXPECT_TRUE(missing.says("2.in")) << missing;
}

}  // namespace
}  // namespace judge::test
