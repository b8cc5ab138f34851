#include "commands/submit/case_lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "report/layout.hpp"
#include "report/summary.hpp"

namespace judge::commands::submit {
namespace {

constexpr std::size_t widest_name_column = 40;
constexpr std::size_t most_cases_unfolded = 10;

std::string name_of_passes(std::string_view group, std::size_t count, bool are_all) {
  const std::string cases = count_of(count, are_all ? "case" : "other");
  return group.empty() ? cases : fmt::format("{} ({})", group, cases);
}

}  // namespace

CaseLines::CaseLines(report::Terminal& terminal, const std::vector<std::string>& names)
    : terminal_(terminal),
      folds_(terminal.is_bounded() && !terminal.verbose && names.size() > most_cases_unfolded) {
  const auto make_room = [&](std::string_view name) {
    name_width_ = std::clamp(display_width(printable(name)), name_width_, widest_name_column);
  };
  std::map<std::string_view, std::size_t> sizes;
  for (const std::string& name : names) {
    make_room(name);
    const std::string_view group = report::group_of(name);
    if (folds_ && ++sizes[group] > 1) make_room(name_of_passes(group, sizes[group], false));
  }
}

void CaseLines::add(const grade::CaseResult& result) {
  if (report::group_of(result.name) != group_) end_group();
  group_ = report::group_of(result.name);
  // A case's own points are news, even if it passes.
  if (!folds_ || result.verdict != Verdict::accepted || result.score) {
    ++printed_;
    return print(result);
  }
  if (passes_++ == 0) folded_ = result;
  folded_.cpu_time = std::max(folded_.cpu_time, result.cpu_time);
  folded_.peak_memory = std::max(folded_.peak_memory, result.peak_memory);
}

void CaseLines::end_group() {
  if (passes_ > 1) folded_.name = name_of_passes(group_, passes_, printed_ == 0);
  if (passes_ > 0) print(folded_);
  passes_ = printed_ = 0;
}

void CaseLines::print(const grade::CaseResult& result) const {
  std::string line = report::pad_right(terminal_.paint(result.verdict), 5) +
                     report::pad_right(printable(result.name), name_width_);
  const std::string measures =
      result.ran ? fmt::format(" {:>8} {:>9}", to_string(result.cpu_time), to_string(result.peak_memory))
                 : "";
  line += terminal_.paint(report::Style::dim, measures);
  if (result.score && result.verdict == Verdict::accepted)
    line += "  points " + report::score_text(result.score, {});

  const std::size_t used = report::visible_width(line) + 2;
  if (!result.message.empty() && result.verdict != Verdict::accepted && used + 12 <= terminal_.width()) {
    line += "  " + report::fit(split_lines(result.message).front(), terminal_.width() - used);
  }
  terminal_.line(line);
}

}  // namespace judge::commands::submit
