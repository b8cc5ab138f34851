#include "base/cache.hpp"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

#include "tests/support/scratch.hpp"

namespace judge {
namespace {

class CacheTest : public testing::Test {
 protected:
  static fs::path store_folder(const Cache& into, const Hash& key, const std::string& bytes) {
    TempFolder staged = into.stage();
    write_file(staged.path() / "inner/file", bytes);
    return into.store_folder("folder", key, std::move(staged));
  }

  std::vector<fs::path> stored_files() const {
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(cache.root() / "v1/entries")) {
      if (entry.is_regular_file()) files.push_back(entry.path());
    }
    return files;
  }

  test::Scratch scratch;
  Cache cache{scratch / "cache"};
  const Hash key = hash_of("key");
  const std::string large = std::string(3'000'000, 'x');
};

TEST_F(CacheTest, GivesBackTheLatestBytesOfAnySize) {
  EXPECT_FALSE(cache.find("answer", key));
  for (const std::string& bytes : {std::string("small"), large, std::string()}) {
    cache.store("answer", key, Blob(bytes));
    EXPECT_TRUE(Cache(cache.root()).find("answer", key).value().text() == bytes);
  }
  EXPECT_FALSE(cache.find("input", key));
}

TEST_F(CacheTest, KeepsTheFolderThatWasStoredFirst) {
  const fs::path first = store_folder(cache, key, "first");

  EXPECT_EQ(store_folder(Cache(cache.root()), key, "second"), first);
  EXPECT_EQ(read_file(cache.find_folder("folder", key).value() / "inner/file"), "first");
}

TEST_F(CacheTest, TakesDamagedEntriesForAbsentAndReplacesThem) {
  const std::vector<void (*)(const fs::path&)> damages = {
      [](const fs::path& file) { fs::resize_file(file, 0); },
      [](const fs::path& file) { fs::resize_file(file, fs::file_size(file) - 1); },
      [](const fs::path& file) { write_file(file, std::string(fs::file_size(file), '\0')); },
      [](const fs::path& file) { fs::remove(file); }};
  for (const auto damage : damages) {
    for (std::size_t victim = 0; victim < 5; ++victim) {
      cache.store("small", key, Blob("small"));
      cache.store("answer", key, Blob(large.substr(0, 20'000)));
      store_folder(cache, key, "built");
      const std::vector<fs::path> files = stored_files();
      ASSERT_EQ(files.size(), 5);

      damage(files[victim]);

      const int found = cache.find("small", key).has_value() + cache.find("answer", key).has_value() +
                        cache.find_folder("folder", key).has_value();
      EXPECT_EQ(found, 2) << files[victim];
    }
  }
}

TEST_F(CacheTest, WorksWhenItCannotBeWritten) {
  const Cache unwritable(scratch.write("file", "") / "cache");

  unwritable.store("answer", key, Blob("bytes"));
  const fs::path folder = store_folder(unwritable, key, "built");
  unwritable.trim();

  EXPECT_FALSE(unwritable.find("answer", key));
  EXPECT_EQ(read_file(folder / "inner/file"), "built");
}

TEST_F(CacheTest, GoesOnAfterBeingDeleted) {
  cache.store("answer", key, Blob("old"));
  remove_tree(cache.root());

  cache.store("answer", key, Blob("new"));

  EXPECT_EQ(cache.find("answer", key).value().text(), "new");
}

TEST_F(CacheTest, TrimsTheLeastRecentlyUsedButNotWhatIsInUse) {
  const auto store_aged = [&](const Cache& by, const std::string& name, int hours) {
    fs::last_write_time(store_folder(by, hash_of(name), large),
                        fs::file_time_type::clock::now() - std::chrono::hours(hours));
  };
  store_aged(cache, "in use", 4);
  store_aged(Cache(cache.root()), "used again", 3);
  store_aged(Cache(cache.root()), "old", 2);
  store_aged(Cache(cache.root()), "new", 1);
  Cache(cache.root()).find_folder("folder", hash_of("used again"));

  Cache(cache.root(), {11'000'000}).trim();

  EXPECT_FALSE(cache.find_folder("folder", hash_of("old")));
  for (const char* name : {"in use", "used again", "new"}) {
    EXPECT_TRUE(cache.find_folder("folder", hash_of(name))) << name;
  }
}

TEST_F(CacheTest, CountsWhatWasAddedSinceTheLastTrim) {
  const Cache small(cache.root(), {4'000'000});
  for (char letter = 'a'; letter < 'e'; ++letter) {
    Cache(cache.root()).store("answer", hash_of(std::string(1, letter)), Blob(large + letter));
    small.trim();
    EXPECT_LE(small.size().bytes, 4'000'000);
  }
}

TEST_F(CacheTest, ServesManyJudgesAtOnce) {
  const auto work = [&] {
    for (int round = 0; round < 30; ++round) {
      const Cache own(cache.root(), {20'000});
      const std::string bytes(9000, static_cast<char>('a' + round % 3));
      EXPECT_TRUE(read_file(store_folder(own, hash_of(bytes), bytes) / "inner/file") == bytes);
      own.trim();
    }
  };
  std::vector<std::jthread> judges;
  judges.reserve(4);
  for (int count = 0; count < 4; ++count) judges.emplace_back(work);
}

TEST_F(CacheTest, IsWholeAfterAKillAtAnyMoment) {
  std::mt19937 random(1);
  for (int round = 0; round < 20; ++round) {
    const pid_t child = ::fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      for (int count = 0; count < 50; ++count) {
        const Cache own(cache.root());
        own.store("answer", key, Blob(large));
        store_folder(own, hash_of(std::to_string(round)), large);
      }
      ::_exit(0);
    }
    std::this_thread::sleep_for(std::chrono::microseconds(random() % 12'000));
    ::kill(child, SIGKILL);
    ::waitpid(child, nullptr, 0);

    const std::optional<Blob> answer = cache.find("answer", key);
    const std::optional<fs::path> folder = cache.find_folder("folder", hash_of(std::to_string(round)));
    EXPECT_TRUE(!answer || answer->text() == large);
    EXPECT_TRUE(!folder || read_file(*folder / "inner/file") == large);
  }
  cache.trim();
  EXPECT_TRUE(!fs::exists(cache.root() / "v1/staging") || fs::is_empty(cache.root() / "v1/staging"));
}

}  // namespace
}  // namespace judge
