#include "base/file_watcher.hpp"

#include <gtest/gtest.h>

#include <future>

#include "tests/support/scratch.hpp"

namespace judge {
namespace {

class Watching : public testing::Test, public test::Scratch {
 protected:
  bool notices(std::chrono::milliseconds patience = std::chrono::seconds(30)) {
    Cancellation stop;
    auto waiting = std::async(std::launch::async, [&] { watcher.await_change({&stop}); });
    const bool returned = waiting.wait_for(patience) == std::future_status::ready;
    stop.request();
    return returned;
  }

  FileWatcher watcher{[](const fs::path& file) { return file.extension() != ".log"; }};
};

TEST_F(Watching, NoticesAChangeOfWhichNoEventTells) {
  fs::create_directory(path() / "seen");
  fs::create_hard_link(write("other/a.py", "1"), path() / "seen/a.py");
  watcher.watch_file(path() / "seen/a.py");
  write("other/a.py", "22");
  EXPECT_TRUE(notices());
}

TEST_F(Watching, FollowsEmptyAndNewFoldersAndOverlooksOtherFiles) {
  fs::create_directory(path() / "empty");
  watcher.watch_folder(path());
  fs::create_directory(path() / "new");
  write("a.log", "");
  EXPECT_FALSE(notices(std::chrono::milliseconds(100)));
  for (const char* name : {"new/1.in", "empty/1.in", "new/deep/deeper/1.in"}) {
    write(name, "1");
    EXPECT_TRUE(notices()) << name;
  }
  remove_tree(path() / "new");
  EXPECT_TRUE(notices());
}

}  // namespace
}  // namespace judge
