// Runs the examples of README.md and docs/. Each page gets an empty folder; going down the page, a block
// opened with title="NAME" is saved under that name, and each command of a ```console block must print what
// follows it.
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "tests/support/paths.hpp"
#include "tests/transcript.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

std::string text_of_page(const fs::path& page) { return read_file(source_root() / page); }

std::vector<std::string> pages_with_transcripts() {
  std::vector<std::string> pages;
  for (const fs::path& page : manual_pages()) {
    if (text_of_page(page).find("```console") != std::string::npos) pages.push_back(page);
  }
  return pages;
}

class Transcripts : public testing::TestWithParam<std::string> {
 protected:
  void replay(const Exchange& exchange) {
    if (exchange.command.starts_with("cd ")) {
      workspace.subfolder /= exchange.command.substr(3);
      return;
    }
    const Finished finished = workspace.shell("exec 2>&1\n" + exchange.command);
    const bool shows_error = exchange.output.find("error") != std::string::npos;
    EXPECT_TRUE(reads_as(finished.out, exchange.output) && (finished.status < 2 || shows_error))
        << GetParam() << ":" << exchange.line << ": $ " << exchange.command << "\n--- the page shows\n"
        << exchange.output << "--- but it ended with " << finished;
  }

  /// The README shows only the search with which the contestant's guide begins.
  void copy_files_of_first_search() const {
    for (const CodeBlock& block : parse_page(text_of_page("docs/guides/contestant.md")).blocks) {
      if (block.text.starts_with("$ judge stress")) return;
      if (!block.title.empty()) workspace.write(block.title, block.text);
    }
  }

  Workspace workspace;
};

TEST_P(Transcripts, AreWhatTheJudgePrints) {
  const std::string text = text_of_page(GetParam());
  if (GetParam() == "README.md") copy_files_of_first_search();
  for (const CodeBlock& block : parse_page(text).blocks) {
    if (!block.title.empty()) workspace.write(workspace.subfolder / block.title, block.text);
    if (block.language != "console") continue;
    for (const Exchange& exchange : exchanges_in(block)) replay(exchange);
  }
}

INSTANTIATE_TEST_SUITE_P(Pages, Transcripts, testing::ValuesIn(pages_with_transcripts()),
                         [](const auto& page) {
                           return replace_all(fs::path(page.param).stem().native(), "-", "_");
                         });

}  // namespace
}  // namespace judge::test
