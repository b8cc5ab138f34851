#include "base/units.hpp"

#include <gmock/gmock.h>

#include "tests/support/scratch.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

TEST(Units, ReadsEverySpellingOfATimeAlike) {
  for (const char* text : {"2", "2s", "2 s", "2000ms", "2 seconds", " 2.0 SEC ", "2e3ms"}) {
    EXPECT_EQ(parse_time_limit(text), 2s) << text;
  }
  EXPECT_EQ(parse_duration("1.5m"), 90s);
  EXPECT_EQ(parse_duration("2000"), 2000s);
}

TEST(Units, ReadsEverySpellingOfASizeAlike) {
  for (const char* text : {"256", "256MB", "256 megabytes", "256MiB", "0.25g", "262144 KB"}) {
    EXPECT_EQ(parse_size(text), ByteSize::mebibytes(256)) << text;
  }
}

TEST(Units, NamesWhatIsWrongWithATime) {
  const std::pair<const char*, const char*> table[] = {{"", "does not start with a number"},
                                                       {"nan", "does not start with a number"},
                                                       {"0", "more than zero"},
                                                       {"-1s", "more than zero"},
                                                       {"2 sek", "unknown unit \"sek\""},
                                                       {"1,5s", "ambiguous"},
                                                       {"2000", "seconds or milliseconds"},
                                                       {"1e30s", "between a millisecond and a year"}};
  for (const auto& row : table) {
    const Error error = test::error_of([&] { parse_time_limit(row.first, {"problem.yaml", 4, 13}); });
    EXPECT_THAT(error.what(), testing::HasSubstr(row.second));
    EXPECT_EQ(to_string(error.where), "problem.yaml:4:13");
  }
}

TEST(Units, RefusesASizeThatIsAmbiguousOrAbsurd) {
  for (const char* text : {"262144", "0.1b", "1e9g", "2s"}) EXPECT_THROW(parse_size(text), Error) << text;
}

TEST(Units, PrintsAboutThreeDigits) {
  const std::pair<Duration, const char*> times[] = {{0us, "0 ms"},      {840us, "0.8 ms"},  {42ms, "42 ms"},
                                                    {999'900us, "1 s"}, {1250ms, "1.25 s"}, {100s, "100 s"}};
  for (const auto& [time, text] : times) EXPECT_EQ(to_string(time), text);
  EXPECT_EQ(to_string(ByteSize{512}), "512 B");
  EXPECT_EQ(to_string(ByteSize::kibibytes(1331)), "1.3 MiB");
  EXPECT_EQ(to_string(ByteSize::mebibytes(100)), "100 MiB");
  EXPECT_EQ(to_string(ByteSize::mebibytes(1536)), "1.5 GiB");
}

}  // namespace
}  // namespace judge
