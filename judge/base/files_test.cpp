#include "base/files.hpp"

#include <gmock/gmock.h>

#include <iterator>

#include "tests/support/scratch.hpp"

namespace judge {
namespace {

TEST(Files, AnErrorNamesThePathAndTheReason) {
  const test::Scratch scratch;
  const auto message_of = [](auto action) { return std::string(test::error_of(action).what()); };
  EXPECT_EQ(message_of([&] { read_file(scratch / "absent"); }),
            "cannot read " + (scratch / "absent").string() + ": No such file or directory");
  EXPECT_THAT(message_of([&] { read_file(scratch.path()); }), testing::HasSubstr("Is a directory"));
  scratch.write("file", "kept");
  EXPECT_THAT(message_of([&] { write_file_atomically(scratch / "file/below", ""); }),
              testing::HasSubstr("cannot write " + (scratch / "file/below").string()));
  EXPECT_EQ(scratch.read("file"), "kept");
}

TEST(Files, AnAtomicWriteKeepsLinksAndPermissionsAndLeavesNoDraft) {
  const test::Scratch scratch;
  scratch.write_script("target", "old");
  fs::create_symlink("target", scratch / "link");

  write_file_atomically(scratch / "link", "new");

  EXPECT_TRUE(fs::is_symlink(scratch / "link"));
  EXPECT_EQ(scratch.read("target"), "new");
  EXPECT_EQ(fs::status(scratch / "target").permissions(), fs::perms(0755));
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 2);
}

TEST(Files, AReaderOfTheOldFileIsNotDisturbedByAnAtomicWrite) {
  const test::Scratch scratch;
  write_file_atomically(scratch / "new/folder/file", "old");
  const Descriptor reader = open_for_reading(scratch / "new/folder/file");
  write_file_atomically(scratch / "new/folder/file", "new");
  EXPECT_EQ(read_to_end(reader.get(), "file"), "old");
}

TEST(Files, ATemporaryFolderGoesWithAllInItButNotWhatItLinksTo) {
  const test::Scratch scratch;
  scratch.write("outside/file", "kept");
  fs::path path;
  {
    const TempFolder folder(scratch.path());
    path = folder.path();
    write_file(path / "locked/file", "");
    fs::create_directory_symlink(scratch / "outside", path / "link");
    fs::permissions(path / "locked", fs::perms::none);
  }
  EXPECT_FALSE(fs::exists(path));
  EXPECT_EQ(scratch.read("outside/file"), "kept");
}

TEST(Files, APathIsShownRelativeOnlyInsideTheCurrentFolder) {
  EXPECT_EQ(display_path(fs::current_path() / "a/./b"), "a/b");
  EXPECT_EQ(display_path("a/../b"), "b");
  EXPECT_TRUE(display_path(fs::current_path() / "../elsewhere").is_absolute());
}

}  // namespace
}  // namespace judge
