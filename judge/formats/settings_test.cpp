#include "formats/settings.hpp"

#include <gtest/gtest.h>

#include "tests/support/scratch.hpp"

namespace judge::formats {
namespace {

TEST(SettingsFiles, TheNearestOneOverridesTheUsersOwn) {
  const test::Scratch folder;
  const fs::path user =
      folder.write("config.yaml", "default_language: java\ncache_size: 1GiB\ninclude_paths: far\n");
  folder.write("judge.yaml", "not read");
  folder.write("work/judge.YML",
               "default_language: python\ninclude_paths: [lib, /opt/lib]\nlanguages:\n"
               "  cpp: {compiler: clang++, flags: -O2 '-DA=1 2', template: start.cpp}\n"
               "  ruby: {extensions: rb, run: [ruby, '{source}'], package: ruby}\n");

  const program::Settings settings = read_settings({user, settings_files(folder / "work/deep").back()});

  EXPECT_EQ(settings.default_language, "python");
  EXPECT_EQ(settings.cache_size, ByteSize::mebibytes(1024));
  EXPECT_EQ(settings.include_paths, (std::vector<fs::path>{folder / "work/lib", "/opt/lib", folder / "far"}));
  EXPECT_EQ(settings.languages.at(0).compiler, "clang++");
  EXPECT_EQ(settings.languages.at(0).flags, (program::Words{"-O2", "-DA=1 2"}));
  EXPECT_EQ(settings.languages.at(0).solution_template, folder / "work/start.cpp");
  EXPECT_EQ(settings.languages.at(1).extensions, program::Words{".rb"});
  EXPECT_EQ(settings.languages.at(1).run, (program::Words{"ruby", "{source}"}));
}

TEST(SettingsFiles, RefuseAnUnknownKey) {
  const test::Scratch folder;
  const fs::path file = folder.write("judge.yaml", "languages:\n  cpp:\n    flag: -O3\n");
  const Error error = test::error_of([&] { read_settings({file}); });
  EXPECT_EQ(error.where.line, 3);
  EXPECT_EQ(error.hint, "did you mean \"flags\"?");
}

}  // namespace
}  // namespace judge::formats
