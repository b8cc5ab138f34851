#include "compare/builtin.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "base/text.hpp"
#include "tests/support/paths.hpp"

namespace judge::compare {
namespace {

std::string from_base64(std::string_view digits) {
  constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::size_t bits = 0;
  int count = 0;
  for (const char digit : digits.substr(0, digits.find('='))) {
    bits = bits << 6 | alphabet.find(digit);
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count);
  }
  return bytes;
}

Blob recorded_text(const nlohmann::json& record, const std::string& field) {
  return Blob(record.contains(field) ? record[field].get<std::string>()
                                     : from_base64(record[field + "_base64"].get<std::string>()));
}

TEST(BuiltinChecker, AgreesWithEveryRecordedVerdictOfTheRealPrograms) {
  const auto folder = test::shared_data("comparators");
  if (!folder) GTEST_SKIP() << "the recorded verdicts are not here";
  const std::string records = read_file(*folder / "kattis.jsonl") + read_file(*folder / "testlib.jsonl");
  ASSERT_EQ(split_lines(records).size(), 642U);
  for (const std::string_view line : split_lines(records)) {
    const auto record = nlohmann::json::parse(line);
    const Outcome wanted = record["verdict"] == "AC"     ? Outcome::accepted
                           : record["verdict"] == "FAIL" ? Outcome::failure
                                                         : Outcome::wrong;
    const CheckResult result = run_builtin_checker(
        record.value("checker", "kattis"), record.value("flags", std::vector<std::string>()),
        recorded_text(record, "answer"), recorded_text(record, "output"));
    EXPECT_EQ(result.outcome, wanted) << line;
    EXPECT_EQ(result.message.empty(), wanted == Outcome::accepted) << line;
  }
}

TEST(BuiltinChecker, KeepsTheRulesOfItsOrigin) {
  const struct {
    std::string name, flags, answer, output;
    Outcome outcome;
  } table[] = {{"kattis", "", "YES 1\n", "yes\n1", Outcome::accepted},
               {"kattis", "case_sensitive", "YES\n", "yes\n", Outcome::wrong},
               {"kattis", "space_change_sensitive", "1\n", "1", Outcome::wrong},
               {"kattis", "float_tolerance 1e-6", "2000000011\n", "2000000012\n", Outcome::accepted},
               {"kattis", "float_absolute_tolerance 1e-6", "2000000011\n", "2000000012\n", Outcome::wrong},
               {"kattis", "float_tolerance", "1\n", "1\n", Outcome::failure},
               {"kattis", "no_such_flag", "1\n", "1\n", Outcome::failure},
               {"wcmp", "", "a b\n", "a\nb", Outcome::accepted},
               {"lcmp", "", "a b\nc\n", " a  b\nc", Outcome::accepted},
               {"lcmp", "", "a b\nc\n", "a\nb c\n", Outcome::wrong},
               {"fcmp", "", "a b\r\n", "a b\n\n", Outcome::accepted},
               {"fcmp", "", "a b\n", "a b \n", Outcome::wrong},
               {"ncmp", "", "3.5\n", "3.5\n", Outcome::failure},
               {"uncmp", "", "3 4 4\n", "4 3 4\n", Outcome::accepted},
               {"hcmp", "", "", "", Outcome::failure},
               {"rcmp4", "", "2.5\n", "2.5002\n", Outcome::accepted},
               {"rcmp9", "", "2.5\n", "2.5002\n", Outcome::wrong},
               {"yesno", "", "NO because\n", "no\n", Outcome::accepted},
               {"nyesno", "", "NO YES\n", "no\n", Outcome::wrong}};
  for (const auto& row : table) {
    const auto words = split_words(row.flags);
    EXPECT_EQ(run_builtin_checker(row.name, {words.begin(), words.end()}, Blob(row.answer), Blob(row.output))
                  .outcome,
              row.outcome)
        << row.name << " " << row.flags << " " << row.output;
  }
}

TEST(BuiltinChecker, SaysWhatIsWrongWithTheOutputOrTheAnswer) {
  EXPECT_EQ(run_builtin_checker("lcmp", {}, Blob("1\n2 3\n"), Blob("1\n2\n3\n")).message,
            R"(line 2, column 2: expected "3", got a line break)");
  EXPECT_EQ(run_builtin_checker("ncmp", {}, Blob("1\nx\n"), Blob("1\n")).message,
            R"(line 2 of the answer has "x", but ncmp needs a 64-bit integer)");
  EXPECT_THROW(run_builtin_checker("zcmp", {}, Blob(), Blob()), Error);
}

}  // namespace
}  // namespace judge::compare
