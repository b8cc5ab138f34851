#include <gtest/gtest.h>

#include "tests/support/paths.hpp"
#include "tests/workspace.hpp"

namespace judge::test {
namespace {

void expect_fields_on_page(const nlohmann::json& json, const std::string& page) {
  if (!json.is_structured()) return;
  for (const auto& field : json.items()) {
    EXPECT_TRUE(json.is_array() || page.find("`" + field.key() + "`") != std::string::npos) << field.key();
    // The names of held variables are the user's.
    if (field.key() != "held") expect_fields_on_page(field.value(), page);
  }
}

TEST(JsonFields, AreAllInTheReference) {
  const std::string page = read_file(source_root() / "docs/reference/reports.md");
  Workspace workspace;
  workspace.write("p/problem.yaml",
                  "input_format: 'n: 1..9'\nreference: right.py\nsolutions: {wrong.py: WA}");
  workspace.write("p/solutions/right.py", "print(-int(input()))");
  workspace.write("p/solutions/wrong.py", "print(-1)");
  workspace.write("p/testcases/main.yaml", "points: 5\ncases: [{input: 1, output: -1}]");
  workspace.write("two.in", "2\n");
  workspace.write("a.c", "int main(void) {}\n");
  for (const char* line :
       {"doctor", "new q", "bundle a.c", "list p", "describe p", "gen p --exhaustive", "validate p two.in",
        "run p wrong.py --case main/1", "stress p wrong.py --exhaustive", "shrink p wrong.py two.in",
        "harden p", "add p two.in", "submit p wrong.py", "verify p", "mutate p --budget 1s",
        "profile p right.py --budget 100ms", "export p p.zip", "submit nothing"}) {
    SCOPED_TRACE(line);
    expect_fields_on_page(workspace.report(line), page);
  }
}

}  // namespace
}  // namespace judge::test
