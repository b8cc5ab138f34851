#include "formats/zip/unpack.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "formats/zip/entries.hpp"
#include "formats/zip/pack.hpp"
#include "tests/support/scratch.hpp"

namespace judge::formats {
namespace {

using ::testing::HasSubstr;

ZipEntry zipped_link(const std::string& name, const std::string& target) {
  return {.name = name, .kind = ZipEntry::Kind::link, .target = target};
}

TEST(Zip, KeepsBytesLinksAndModesAndDropsTheWrapper) {
  const test::Scratch scratch;
  const std::string large(3 << 20, 'x');
  scratch.write("sum/data/1.in", large);
  scratch.write_script("sum/build", "");
  fs::create_symlink("1.in", scratch / "sum/data/2.in");
  pack_zip(scratch / "sum", scratch / "a.zip", "sum");

  const UnpackedZip unpacked = unpack_zip(scratch / "a.zip");

  EXPECT_EQ(unpacked.root.filename(), "sum");
  EXPECT_EQ(fs::read_symlink(unpacked.root / "data/2.in"), "1.in");
  EXPECT_TRUE(read_file(unpacked.root / "data/2.in") == large);
  EXPECT_NE(fs::status(unpacked.root / "build").permissions() & fs::perms::owner_exec, fs::perms::none);
}

TEST(Zip, RefusesWhatCouldDoHarm) {
  const std::vector<std::pair<std::vector<ZipEntry>, std::string>> table = {
      {{{.name = "a/../../b"}}, "climbs out"},
      {{{.name = "/a"}}, "absolute"},
      {{{.name = "C:/a"}}, "absolute"},
      {{zipped_link("a", "/b")}, "leads outside"},
      {{zipped_link("a/b", "../../c")}, "leads outside"},
      {{zipped_link("a/up", ".."), zipped_link("b", "a/up/..")}, "leads outside"},
      {{zipped_link("a", "/b"), zipped_link("a", "b")}, "leads outside"},
      {{zipped_link("a", "a")}, "leads outside"},
      {{zipped_link("a", "b"), {.name = "./a/c"}}, "through a link"},
      {{{.name = "a", .size = 1 << 29}, {.name = "b", .size = 1 << 29}}, "would expand to 1 GiB"},
  };
  for (const auto& row : table) {
    EXPECT_THAT(test::error_of([&] { require_harmless(row.first, "a.zip", 1 << 20); }).what(),
                HasSubstr(row.second));
  }
  EXPECT_NO_THROW(
      require_harmless({zipped_link("a/b/c", "../../d"), {.name = "d", .size = 1 << 26}}, "a.zip", 9));
}

TEST(Zip, ChecksTheNamesInARealFile) {
  const test::Scratch scratch;
  scratch.write("UP/file", "");
  pack_zip(scratch / "UP", scratch / "a.zip", "UP");
  scratch.write("a.zip", replace_all(scratch.read("a.zip"), "UP/", "..\\"));

  EXPECT_THAT(test::error_of([&] { unpack_zip(scratch / "a.zip"); }).what(),
              HasSubstr("'../file' climbs out"));
}

TEST(Zip, SaysWhenItIsDamaged) {
  const test::Scratch scratch;
  scratch.write("a/file", "some bytes to pack");
  pack_zip(scratch / "a", scratch / "a.zip", "a");
  std::string bytes = scratch.read("a.zip");
  scratch.write("short.zip", bytes.substr(0, 40));
  bytes[40] ^= 1;
  scratch.write("flipped.zip", bytes);

  EXPECT_THAT(test::error_of([&] { unpack_zip(scratch / "short.zip"); }).what(), HasSubstr("cut short"));
  EXPECT_THAT(test::error_of([&] { unpack_zip(scratch / "flipped.zip"); }).what(), HasSubstr("damaged"));
}

}  // namespace
}  // namespace judge::formats
