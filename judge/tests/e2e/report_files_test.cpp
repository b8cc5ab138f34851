#include <gtest/gtest.h>

#include "tests/programs.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

class ReportFiles : public testing::Test, public Workspace {
 protected:
  ReportFiles() {
    write("sum.c", c_sum());
    write(
        "<b>rude.c",
        c_main(R"(puts("\xFF\xFE\x1b[2J</pre><script>document.title='ran'</script>]]>\x01 \xEF\xBF\xBF");)"));
    write("broken.c", "int main( { \xff");
    add_case("1", "1 2\n", "3\n");
    add_case("a&b", "2 2\n", "4\n");
  }
};

TEST_F(ReportFiles, JunitParsesAndCountsWhateverAProgramPrinted) {
  const Finished run = judge("submit sum.c '<b>rude.c' broken.c --junit out/report.xml");
  ASSERT_EQ(run.status, 1);

  const Finished parsed = shell(R"sh(python3 -c "
import xml.etree.ElementTree as tree
root = tree.parse('out/report.xml').getroot()
print(root.get('tests'), root.get('failures'), [f.get('type') for f in root.iter('failure')])
print(next(root.iter('failure')).text)")sh");
  EXPECT_TRUE(parsed.says("5 3 ['WA', 'WA', 'CE']")) << parsed;
  EXPECT_TRUE(parsed.says(R"(\xFF\xFE\x1B[2J</pre>)") || parsed.says(R"(\xff\xfe\x1b[2J</pre>)")) << parsed;
}

TEST_F(ReportFiles, TheTerminalGetsNoEscapeSequenceFromAProgram) {
  const Finished run = judge("submit '<b>rude.c'");
  EXPECT_EQ(run.status, 1);
  EXPECT_EQ(run.out.find_first_of("\x1b\xff\x01"), std::string::npos) << run;
}

TEST_F(ReportFiles, ABrowserShowsWhatAProgramPrintedAsText) {
  ASSERT_EQ(judge("submit sum.c '<b>rude.c' broken.c --html report.html").status, 1);
  const Finished page = shell(
      "chromium --headless --no-sandbox --disable-gpu --disable-background-networking --no-first-run "
      "--host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir=profile --dump-dom "
      "\"file://$PWD/report.html\"");
  if (page.status == 127 || page.says("snap")) GTEST_SKIP() << "no chromium here";

  EXPECT_TRUE(page.says("<title>judge submit: 1 of 3 solutions accepted; 1 WA, 1 CE</title>")) << page;
  EXPECT_TRUE(page.says("&lt;b&gt;rude.c"));
  EXPECT_TRUE(page.says("<mark>"));
  EXPECT_TRUE(page.says("<svg"));
  for (const std::string active : {"<script", "<b>", "src=", "http:", "https:"}) {
    EXPECT_EQ(page.out.find(active), std::string::npos) << active;
  }
}

TEST_F(ReportFiles, StressAndShrinkShowTheSmallestInputAndHowItWasFound) {
  write("right.sh", "cat\n");
  write("wrong.sh", "echo 0\n");
  write("nine.txt", "9\n");
  for (const std::string command : {"stress wrong.sh --tests none", "shrink wrong.sh nine.txt"}) {
    write("none/1.in", "7\n");
    const Finished run = judge(command + " --against right.sh --input-format 'n: 1..9' --html page.html");

    ASSERT_EQ(run.status, 1) << run;
    for (const std::string part : {"<h1>WA wrong.sh fails on an input of 2 B</h1>", "<mark>1</mark>",
                                   "<mark>0</mark>", "The correct solution is right.sh."})
      EXPECT_NE(read("page.html").find(part), std::string::npos) << command << ": " << part;
  }
}

TEST_F(ReportFiles, AFileThatCannotBeWrittenIsAnErrorThatLosesNoResult) {
  const auto json = report("submit sum.c --html sum.c/report.html");

  EXPECT_EQ(json["status"], 2);
  EXPECT_NE(json["error"]["message"].get<std::string>().find("sum.c/report.html"), std::string::npos);
  EXPECT_EQ(json["results"][0]["verdict"], "AC");
  EXPECT_EQ(read("sum.c"), c_sum());
}

TEST_F(ReportFiles, ReplaceOnlyOtherReports) {
  EXPECT_EQ(judge("submit --html sum.c broken.c").status, 2);
  EXPECT_EQ(judge("submit sum.c --junit tests/1.ans").status, 2);
  EXPECT_EQ(read("sum.c"), c_sum());
  EXPECT_EQ(read("tests/1.ans"), "3\n");

  for (int time = 0; time < 2; ++time) EXPECT_EQ(judge("submit sum.c --html page --junit list").status, 0);
}

}  // namespace
}  // namespace judge::test
