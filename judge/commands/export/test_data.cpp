#include "commands/export/test_data.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/yaml/quote.hpp"
#include "score/subtasks.hpp"

namespace judge::commands::exporting {
namespace {

std::string numbered_name(std::size_t index, std::size_t count, std::string_view name) {
  return fmt::format("{:0{}}-{}", index + 1, std::to_string(count).size(), portable_name(name));
}

class TestDataWriter {
 public:
  TestDataWriter(const PackageContents& contents, fs::path data, Worth worth)
      : problem_(contents.problem),
        data_(std::move(data)),
        worth_(worth),
        uses_links_(contents.layout != Layout::domjudge),
        homes_(problem_.cases.size()) {}

  void write() {
    std::vector<std::size_t> secret;
    for (std::size_t group = 0; group < problem_.groups.size(); ++group) {
      if (first_case_of(group) == nullptr) continue;
      if (score::is_sample_group(problem_.groups[group])) {
        write_group(group, data_ / "sample", 0);
      } else {
        secret.push_back(group);
      }
    }
    // The format demands secret cases.
    if (secret.empty()) secret = {problem_.cases.front().group};

    for (std::size_t index = 0; index < secret.size(); ++index) {
      const Group& group = problem_.groups[secret[index]];
      const std::string name = numbered_name(index, secret.size(), group.name.empty() ? "other" : group.name);
      write_group(secret[index], needs_subfolders() ? data_ / "secret" / name : data_ / "secret",
                  group.points.value_or(0));
    }
    if (has_points(problem_)) write_totals();
  }

 private:
  const Case* first_case_of(std::size_t group) const {
    const auto found = std::find_if(problem_.cases.begin(), problem_.cases.end(),
                                    [&](const Case& test) { return test.group == group; });
    return found == problem_.cases.end() ? nullptr : &*found;
  }

  /// Not every judge takes groups, so they are made only if they mean something.
  bool needs_subfolders() const {
    return has_points(problem_) ||
           std::any_of(problem_.groups.begin(), problem_.groups.end(),
                       [](const Group& group) { return group.constraints.has_value(); });
  }

  /// The format has no dependencies: a group also holds the cases of those that it depends on.
  void write_group(std::size_t group, const fs::path& folder, double points) {
    const std::vector<std::string>& needed = problem_.groups[group].depends_on;
    // Those need only be accepted, so where a checker may give a part of the points they are set apart.
    const bool splits = worth_ != Worth::untold && !needed.empty() && folder.filename() != "sample";
    const std::string own_worth = fmt::format("{}", points);
    const std::string whole_worth = own_worth + " whole";
    for (std::size_t index = 0; index < problem_.cases.size(); ++index) {
      const std::size_t own = problem_.cases[index].group;
      const bool is_borrowed = std::count(needed.begin(), needed.end(), problem_.groups[own].name) > 0;
      if (own != group && !(is_borrowed && has_points(problem_))) continue;
      const fs::path place = !splits ? folder : folder / (is_borrowed ? "1-needed" : "2-own");
      const std::string& worth = splits && is_borrowed ? whole_worth : own_worth;
      if (splits && !fs::exists(place)) write_settings(group, place, points, worth);
      write_case(index, place, worth);
    }
    write_settings(group, folder, points, own_worth);
  }

  /// Each file says everything, as in DOMjudge a group inherits nothing.
  void write_settings(std::size_t group, const fs::path& folder, double points,
                      const std::string& worth) const {
    std::string settings;
    if (has_points(problem_)) {
      settings =
          fmt::format("on_reject: break\ngrader_flags: min\naccept_score: {0}\nrange: 0 {0}\n", points);
    }
    if (worth_ == Worth::in_flags) settings += fmt::format("output_validator_flags: \"{}\"\n", worth);
    const std::vector<std::string>& flags = first_case_of(group)->validator_arguments;
    if (!flags.empty()) {
      settings += fmt::format("input_validator_flags: {}\n", formats::yaml_scalar(join(flags, " ")));
    }
    if (!settings.empty()) write_file(folder / "testdata.yaml", settings);
  }

  void write_case(std::size_t index, const fs::path& folder, const std::string& worth) {
    const Case& test = problem_.cases[index];
    const fs::path base = folder / numbered_name(index, problem_.cases.size(), test.name);
    const auto write_part = [&](const char* extension, const Blob& bytes) {
      const fs::path file = fs::path(base) += extension;
      if (homes_[index].empty()) return write_file(file, bytes.view().bytes());
      fs::create_directories(folder);
      fs::create_symlink(homes_[index].lexically_relative(folder) += extension, file);
    };
    write_part(".in", std::get<Blob>(test.input));
    write_part(".ans", worth_ == Worth::in_answers ? Blob(worth + "\n" + test.answer->text()) : *test.answer);
    if (!test.note.empty()) write_part(".desc", Blob(std::string(trim(test.note)) + "\n"));
    if (uses_links_ && homes_[index].empty()) homes_[index] = base;
  }

  void write_totals() const {
    double total = 0;
    for (const Group& group : problem_.groups) total += group.points.value_or(0);
    const std::string common = fmt::format("on_reject: continue\nrange: 0 {}\ngrader_flags: ", total);
    write_file(data_ / "testdata.yaml", common + "ignore_sample\n");
    write_file(data_ / "secret/testdata.yaml", common + "first_error accept_if_any_accepted\n");
  }

  const Problem& problem_;
  fs::path data_;
  Worth worth_;
  bool uses_links_;
  std::vector<fs::path> homes_;  ///< For each case, where it was first written, without the extension.
};

}  // namespace

void write_test_data(const PackageContents& contents, const fs::path& data, Worth worth) {
  TestDataWriter(contents, data, worth).write();
}

}  // namespace judge::commands::exporting
