#pragma once

#include <string>
#include <vector>

#include "report/junit.hpp"

namespace judge::report {

/// One variable's times, in milliseconds.
struct TimePlot {
  std::string variable;
  std::string label;
  std::vector<double> values;
  std::vector<double> times;
  double limit = 0;
};

/// What --html and --junit write. A command fills it block by block, and every text stays text.
class Document {
 public:
  struct Cell {
    std::string text;
    std::string_view style;  ///< "good", "bad", "caution", "number", "prose" or nothing.
  };

  /// `error` may be null, and must outlive this.
  Document(std::string_view command, ExitStatus status, const Error* error)
      : command_(command), status_(status), error_(error) {}

  /// The news in one line, with its counts. An error takes its place if there is none.
  void headline(std::string text) { headline_ = std::move(text); }
  void heading(std::string_view text);
  void paragraph(std::string_view text);
  void text(std::string_view caption, std::string_view whole);
  void table(const std::vector<std::string>& head, const std::vector<std::vector<Cell>>& rows);
  /// The message, the hint, the input and both outputs.
  void failure(const grade::CaseResult& result);
  void plot(const TimePlot& times);
  /// One problem's solutions: a grid of their verdicts, their failures and their times. `expected` has a cell
  /// for each, which is "bad" where the expectation is not met.
  void solutions(const std::vector<suite::SolutionResult>& results, const std::vector<Cell>& expected = {});

  /// Without any, the command as a whole is the one test.
  void add_tests(TestSuite tests) { suites_.push_back(std::move(tests)); }

  /// One page that loads nothing and runs no script.
  std::string html() const;
  std::string junit() const;

 private:
  std::string command_;
  ExitStatus status_;
  const Error* error_;
  std::string headline_;
  std::string body_;
  std::size_t solutions_ = 0;
  std::vector<TestSuite> suites_;
};

}  // namespace judge::report
