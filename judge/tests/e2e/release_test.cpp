// What was written with release 1.0, or against it, must keep working. The files under fixtures/release-1.0
// are that release's own output: never write them again with a later judge.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "base/shell.hpp"
#include "base/text.hpp"
#include "tests/support/paths.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

class Release : public testing::Test, public Workspace {
 protected:
  Release() {
    fs::copy(source_root() / "judge/tests/e2e/fixtures/release-1.0", path(), fs::copy_options::recursive);
  }

  std::vector<nlohmann::json> records_of(const std::string& file) const {
    const std::string text = read(file);
    std::vector<nlohmann::json> records;
    for (const std::string_view line : split_lines(text)) records.push_back(nlohmann::json::parse(line));
    return records;
  }
};

/// Paths such as "/results/cases/verdict", in which a list stands for all its elements.
void collect_fields(const nlohmann::json& value, const std::string& path, std::set<std::string>& fields) {
  if (!value.is_structured()) return;
  for (const auto& item : value.items()) {
    const std::string inner = value.is_object() ? path + "/" + item.key() : path;
    fields.insert(inner);
    collect_fields(item.value(), inner, fields);
  }
}

TEST_F(Release, ItsProblemVerifiesAgainstItsLock) {
  const std::string lock = read("sum/testcases/answers.lock");

  EXPECT_EQ(report("verify sum")["status"], 0);
  EXPECT_EQ(case_verdicts(report("submit sum main.cpp")["results"][0]), "AC AC AC AC AC AC AC AC AC");
  EXPECT_EQ(judge("verify sum --update").status, 0);
  EXPECT_EQ(read("sum/testcases/answers.lock"), lock);
}

TEST_F(Release, ItsCaseFilesAreStillAddedTo) {
  EXPECT_EQ(judge("add sum", "1\n8\n---\n8\n").status, 0);

  EXPECT_THAT(read("sum/testcases/added.yaml"), testing::HasSubstr("A single number"));
  EXPECT_FALSE(fs::exists(path() / "sum/testcases/added-2.yaml"));
}

TEST_F(Release, ItsSettingsStillAddALanguage) {
  EXPECT_EQ(report("submit sum zero.sh")["results"][0]["verdict"], "WA");
}

TEST_F(Release, ItsShardsMergeAwayFromTheProblem) {
  fs::remove_all(path() / "sum");

  const nlohmann::json submitted = report("merge shards/submit-1.json shards/submit-2.json")["results"];
  EXPECT_EQ(case_verdicts(submitted[0]), "AC AC AC AC AC AC AC AC AC");
  EXPECT_EQ(submitted[0]["score"], 60);
  EXPECT_EQ(submitted[1]["verdict"], "WA");

  const nlohmann::json verified = report("merge shards/verify-1.json shards/verify-2.json");
  EXPECT_EQ(verified["status"], 0);
  EXPECT_EQ(verified["results"][1]["verdict"], "WA");
  EXPECT_EQ(verified["results"][1]["as_expected"], true);

  EXPECT_EQ(report("merge shards/stress-1.json shards/stress-2.json")["failure"]["input"],
            nlohmann::json::parse(read("shards/stress-2.json"))["failure"]["input"]);
}

TEST_F(Release, ItsOptionsExist) {
  const std::string options = read("options.txt");
  for (const std::string_view line : split_lines(options)) {
    const std::vector<std::string_view> words = split_words(line);
    const std::string help = judge(fmt::format("{} --help", words[0])).out;
    for (std::size_t i = 1; i < words.size(); ++i)
      EXPECT_THAT(help, testing::ContainsRegex(fmt::format(" {}[ ,\n]", words[i]))) << words[0];
  }
}

TEST_F(Release, ItsExitStatusesAndJsonFieldsRemain) {
  for (const nlohmann::json& call : records_of("reports.jsonl")) {
    SCOPED_TRACE(call["line"]);
    const nlohmann::json json = report(call["line"].get<std::string>());
    std::set<std::string> fields;
    collect_fields(json, "", fields);

    EXPECT_EQ(json["status"], call["status"]);
    EXPECT_EQ(json["version"], 1);
    for (const std::string field : call["fields"]) EXPECT_TRUE(fields.contains(field)) << field;
  }
}

TEST_F(Release, DescriptionsAndSeedsGiveTheSameBytes) {
  for (const nlohmann::json& record : records_of("generated.jsonl")) {
    const std::string description = shell_quote(record["description"].get<std::string>());
    std::string script;
    std::string expected;
    for (const auto& call : record["sha256"].items()) {
      script +=
          fmt::format("judge gen --input-format {} {} | sha256sum | cut -c1-16\n", description, call.key());
      expected += call.value().get<std::string>() + "\n";
    }
    EXPECT_EQ(shell(script).out, expected) << script;
  }
}

}  // namespace
}  // namespace judge::test
