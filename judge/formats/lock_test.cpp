#include "formats/lock.hpp"

#include <gmock/gmock.h>

#include "tests/support/scratch.hpp"

namespace judge::formats {
namespace {

TEST(AnswersLock, ReadsBackWhatItWritesOneCaseToALine) {
  const test::Scratch folder;
  const CaseDigest digest{hash_of("input"), Hash{0, 7}};
  const Lock lock{3, {{"g/10", digest}, {"g/2", digest}, {"null", digest}, {"odd: #name", digest}}};
  EXPECT_FALSE(read_lock(folder / "answers.lock"));

  write_lock(folder / "answers.lock", lock);

  EXPECT_TRUE(read_lock(folder / "answers.lock") == lock);
  const std::string hashes = ": {input: " + digest.input.hex() + ", answer: " + digest.answer.hex() + "}\n";
  EXPECT_THAT(folder.read("answers.lock"), testing::HasSubstr("\n  g/2" + hashes + "  g/10" + hashes));
}

TEST(AnswersLock, SaysHowToMendADamagedFile) {
  const test::Scratch folder;
  for (const char* text : {"", "<<<<<<< HEAD\nformat: 1\n", "format: 1\ngenerator: 1\n",
                           "format: 1\ngenerator: 1\ncases: {a: {input: 12, answer: 34}}"}) {
    const Error error = test::error_of([&] { read_lock(folder.write("answers.lock", text)); });
    EXPECT_THAT(error.hint, testing::HasSubstr("verify --update")) << text;
  }
  EXPECT_EQ(test::error_of([&] { read_lock(folder.write("answers.lock", "format: 2")); }).hint,
            "use a newer judge");
}

}  // namespace
}  // namespace judge::formats
