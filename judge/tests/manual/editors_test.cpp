// Uses the editors' settings exactly as the contestant's guide prints them.
#include <gmock/gmock.h>

#include "base/shell.hpp"
#include "base/text.hpp"
#include "tests/markdown.hpp"
#include "tests/support/paths.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;

class Editors : public testing::Test {
 protected:
  Editors() {
    for (const CodeBlock& block : parse_page(read_file(source_root() / "docs/guides/contestant.md")).blocks) {
      if (block.title.starts_with('.')) workspace.write(block.title, block.text);
    }
    workspace.write("1.in", "7\n");
    workspace.write("1.ans", "14\n");
    workspace.write("two words.c", R"(#include <stdio.h>
int main(void) {
  int n = 0, *nowhere = 0;
  scanf("%d", &n);
#ifdef LOCAL
  fprintf(stderr, "n is %d\n", n);
#endif
  *(volatile int*)nowhere = n;
}
)");
  }

  /// What Vim and its commands print, and then the line on which the cursor ends.
  std::string press_in_vim(const std::string& file, const std::string& keys) const {
    const std::string press = "call feedkeys(\"" + keys + "\", 'x')";
    const std::string tell = "call writefile(['cursor on ' . line('.')], 'cursor')";
    return workspace
        .shell(shell_join({"vim", "-Nnes", "-i", "NONE", "-u", ".vimrc", "-c", press, "-c", tell, "-c", "qa",
                           file}) +
               " 2>&1; cat cursor")
        .out;
  }

  nlohmann::json vscode_file(const std::string& name) const {
    std::string text = replace_all(workspace.read(".vscode/" + name), "${fileBasename}", "two words.c");
    return nlohmann::json::parse(replace_all(text, "${fileDirname}", workspace.path().native()));
  }

  Finished run_task(const std::string& label) const {
    const nlohmann::json tasks = vscode_file("tasks.json").at("tasks");
    for (const nlohmann::json& task : tasks) {
      if (task.at("label") != label) continue;
      return workspace.shell(task.at("command").get<std::string>() + " " +
                             shell_join(task.at("args").get<std::vector<std::string>>()));
    }
    throw Error("no task " + label);
  }

  Workspace workspace;
};

TEST_F(Editors, VimGoesToACompileErrorOrACrashAndRunsTheFailure) {
  workspace.write("typo.c", "int main(void) {\n\n  return x;\n}\n");
  EXPECT_THAT(press_in_vim("typo.c", "\\<F5>"), HasSubstr("cursor on 3"));
  EXPECT_THAT(press_in_vim("two words.c", "\\<F5>"), HasSubstr("cursor on 8"));
  EXPECT_THAT(press_in_vim("two words.c", "\\<F7>"), HasSubstr("n is 7"));
  EXPECT_THAT(press_in_vim("two words.c", "\\<F8>"), HasSubstr("words.c:8"));
  EXPECT_THAT(press_in_vim("two words.c", "\\<F6>"), HasSubstr("RE for two words.c"));
}

TEST_F(Editors, TheTasksOfVsCodeJudgeAndBuildForItsDebugger) {
  EXPECT_THAT(run_task("judge: submit").out, HasSubstr("RE on 1"));
  EXPECT_THAT(run_task("judge: run the last failure").err, HasSubstr("n is 7"));
  EXPECT_THAT(run_task("judge: stress").out, HasSubstr("RE for two words.c"));

  const nlohmann::json file = vscode_file("launch.json");
  const nlohmann::json& launch = file.at("configurations").at(0);
  ASSERT_EQ(run_task(launch.at("preLaunchTask").get<std::string>()).status, 0);
  std::string start = "run";
  for (const nlohmann::json& word : launch.at("args")) start += " " + word.get<std::string>();
  start = replace_all(start, "${input:file}", file.at("inputs").at(0).at("default").get<std::string>());
  const Finished gdb = workspace.shell(shell_join({"gdb", "-batch", "-ex", "break 8", "-ex", start, "-ex",
                                                   "print n", launch.at("program").get<std::string>()}));
  EXPECT_THAT(gdb.out, HasSubstr("nowhere = n;\n$1 = 7")) << gdb;
}

}  // namespace
}  // namespace judge::test
