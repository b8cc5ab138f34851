#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <chrono>
#include <random>
#include <set>
#include <thread>

#include "tests/workspace.hpp"

namespace judge::test {
namespace {

/// A problem whose every verdict turns on the parity of the numbers in several files.
class EditedProblem : public testing::Test, public Workspace {
 protected:
  struct Part {
    const char* file;
    const char* text;  ///< With a place for its number.
  };

  static constexpr Part parts[] = {{"solutions/near.h", "#define A {}\n"},
                                   {"late/far.h", "#define B {}\n"},
                                   {"early/far.h", "#define B {}\n"},
                                   {"library/Mine.pm", "$K = {}; 1\n"},
                                   {"solutions/shell.sh", "read n; echo $((n + {}))\n"},
                                   {"input.txt", "{}\n"},
                                   {"rule.txt", "{}\n"},
                                   {"testcases/stored.in", "{}\n"}};

  EditedProblem() {
    write("judge.yaml", "languages: {c: {flags: -Iearly -Ilate}}\n");
    write("problem.yaml", "reference: shell.sh\nchecker: check.pl\n");
    write("check.pl",
          fmt::format("open O, $ARGV[1]; open R, '{}/rule.txt'; exit((<O> + <R>) % 2)", path().string()));
    write("gen.sh", "cat \"$(dirname \"$0\")/input.txt\"\n");
    write("testcases/made.yaml", "cases:\n  - generate: {command: gen.sh}\n");
    write("testcases/stored.ans", "0\n");
    write("solutions/a.c",
          "#include \"near.h\"\n#include <far.h>\nint getchar(), putchar(int);\n"
          "int main() { putchar(getchar() + A + B); }\n");
    write("solutions/b.pl", "use Mine; print <STDIN> + $K");
    environment["PERL5LIB"] = path() / "library";
    for (const Part& part : parts) set(part, 0);
    fs::remove(path() / "early/far.h");
  }

  void set(const Part& part, unsigned number) const {
    write_file_atomically(path() / part.file, fmt::format(fmt::runtime(part.text), number));
  }

  void edit_at_random(std::mt19937& random, const Part& part) const {
    const fs::path file = path() / part.file;
    if (!fs::exists(file)) return set(part, 1);
    if (file.parent_path().filename() == "early") return remove_tree(file);
    const fs::file_time_type date = fs::last_write_time(file);
    set(part, read_file(file).find('0') == std::string::npos ? 0 : 1);
    if (random() % 2 == 0) fs::last_write_time(file, date);
  }

  std::string verdicts(const std::string& cache, const std::string& options) {
    environment["JUDGE_CACHE_DIR"] = caches_ / cache;
    std::string all;
    const nlohmann::json verified = report("verify . -j1" + options);
    for (const nlohmann::json& result : verified.at("results")) all += case_verdicts(result) + "; ";
    return all;
  }

  Scratch caches_;
};

TEST_F(EditedProblem, GetsTheSameVerdictsWithTheCacheAsWithout) {
  std::mt19937 random(13);
  std::vector<Part> order(std::begin(parts), std::end(parts));
  order.push_back(parts[2]);
  std::shuffle(order.begin(), order.end(), random);
  std::set<std::string> seen = {verdicts("kept", "")};

  for (const Part& part : order) {
    edit_at_random(random, part);
    if (random() % 3 == 0) {
      // Another edit comes during a run and is undone after it. Whatever that run says, it must leave no
      // trace.
      const std::string before = fs::exists(path() / part.file) ? read(part.file) : "";
      Child running = start("verify . -j1");
      std::this_thread::sleep_for(std::chrono::milliseconds(random() % 100));
      if (!before.empty()) set(part, before.find('0') == std::string::npos ? 0 : 1);
      running.finish();
      if (!before.empty()) write(part.file, before);
    }
    const std::string fresh = verdicts("other", " --no-cache");
    EXPECT_EQ(verdicts("kept", ""), fresh) << "after a change to " << part.file;
    seen.insert(fresh);
  }
  EXPECT_GE(seen.size(), 5) << "the edits must change the verdicts";
}

TEST(EditedCase, UnderACheckerOrAnInteractorIsNeverAVerdict) {
  Workspace workspace;
  workspace.write_script("a.sh", "#!/bin/sh\necho 3\n");
  for (const std::string role : {"--checker", "--interactor"}) {
    workspace.write_script(
        "tool.sh", role == "--checker" ? "#!/bin/sh\necho 33 > \"$3\"\n" : "#!/bin/sh\necho 33 > \"$1\"\n");
    workspace.add_case("1", "1\n", "4\n");

    const Finished finished = workspace.judge("submit a.sh --no-sandbox " + role + " tool.sh");

    EXPECT_EQ(finished.status, 2) << finished;
    EXPECT_TRUE(finished.says("changed while it was in use")) << finished;
  }
}

TEST(DeletedCache, IsNeverAVerdict) {
  Workspace workspace;
  const fs::path cache = workspace.use_private_cache();
  workspace.write("a.pl", fmt::format("system('rm', '-rf', '{}'); print 2", cache.string()));
  workspace.add_case("1", "1", "2");
  workspace.add_case("2", "1", "2");

  const Finished finished = workspace.judge("submit a.pl --no-sandbox -j1");

  EXPECT_EQ(finished.status, 2);
  EXPECT_TRUE(finished.says("was deleted from the cache while in use")) << finished.err;
}

}  // namespace
}  // namespace judge::test
