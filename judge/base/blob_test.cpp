#include "base/blob.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include "tests/support/scratch.hpp"

namespace judge {
namespace {

TEST(Blob, IsTheSameInMemoryInAFileAndBehindADescriptor) {
  const test::Scratch scratch;
  for (const std::string& bytes : {std::string(), std::string("a\0b", 3), std::string(1 << 20, 'x')}) {
    const fs::path path = scratch.write("file", bytes);
    for (const Blob& blob : {Blob(bytes), Blob::of_file(path), Blob::of_descriptor(open_for_reading(path))}) {
      EXPECT_TRUE(blob.text() == bytes);
      EXPECT_EQ(blob.size(), bytes.size());
      EXPECT_EQ(blob.hash(), hash_of(bytes));
      EXPECT_TRUE(read_to_end(blob.open().get(), path) == bytes);
      EXPECT_TRUE(read_to_end(blob.open().get(), path) == bytes) << "each opening starts afresh";
    }
  }
}

TEST(Blob, CannotBeChangedThroughItsDescriptor) {
  const test::Scratch scratch;
  for (const Blob& blob : {Blob("input"), Blob::of_file(scratch.write("file", "input"))}) {
    EXPECT_EQ(::write(blob.open().get(), "x", 1), -1);
  }
}

TEST(Blob, AViewOutlivesItsBlobAndStillShowsWhatWasReleased) {
  const test::Scratch scratch;
  const std::string bytes(1 << 20, 'x');
  for (const Blob::View& view : {Blob(bytes).view(), Blob::of_file(scratch.write("file", bytes)).view()}) {
    view.release_before(2 * bytes.size());
    EXPECT_TRUE(view.bytes() == bytes);
  }
}

TEST(Blob, ALargeFileHasTheHashOfItsBytes) {
  const test::Scratch scratch;
  const std::string bytes = std::string(5 << 20, 'x') + "end";
  EXPECT_EQ(Blob::of_file(scratch.write("file", bytes)).hash(), hash_of(bytes));
}

TEST(Blob, AMissingFileIsAnErrorOnlyWhenItIsNeeded) {
  const test::Scratch scratch;
  const Blob blob = Blob::of_file(scratch / "absent");
  EXPECT_THROW(blob.view(), Error);
  EXPECT_THROW(blob.size(), Error);
}

TEST(Blob, RefusesAFileThatChangedAfterItsFirstUse) {
  const test::Scratch scratch;
  const Blob blob = Blob::of_file(scratch.write("file", "5"));
  ASSERT_EQ(blob.hash(), hash_of("5"));
  fs::rename(scratch.write("copy", "5"), scratch / "file");
  EXPECT_EQ(blob.text(), "5");

  scratch.write("file", "77");
  EXPECT_THROW(blob.text(), Error);
  EXPECT_THROW(blob.open(), Error);
  EXPECT_THROW(blob.check_unchanged(), Error);
}

TEST(Blob, SurvivesTheTruncationOfAMappedFileAndTellsOfIt) {
  const test::Scratch scratch;
  const Blob blob = Blob::of_file(scratch.write("file", std::string(1 << 20, 'x')));
  const Blob::View view = blob.view();
  fs::resize_file(blob.path(), 0);
  EXPECT_EQ(view.bytes().find('x'), std::string_view::npos);
  EXPECT_THROW(blob.check_unchanged(), Error);
}

TEST(Hash, NeverChangesBecauseLocksStoreIt) {
  EXPECT_EQ(hash_of("").hex(), "99aa06d3014798d86001c324468d497f");
  EXPECT_EQ(hash_of("abc").hex(), "06b05ab6733a618578af5f94892f3950");
}

TEST(Hash, OfPartsDependsOnWhereTheyAreCut) {
  EXPECT_NE(Hasher().add("ab").add("c").finish(), Hasher().add("a").add("bc").finish());
  EXPECT_NE(Hasher().add(1).add(2).finish(), Hasher().add(2).add(1).finish());
  EXPECT_EQ(Hasher().add("a").add(1).finish(), Hasher().add("a").add(1).finish());
}

}  // namespace
}  // namespace judge
