#include "formats/kattis/data_tree.hpp"

#include <algorithm>
#include <set>

#include "base/files.hpp"

namespace judge::formats::kattis {
namespace {

/// A link is resolved, so that an input shared by several groups is seen to be one file.
std::optional<Blob> test_file(const fs::path& path) {
  std::error_code absent;
  const std::uintmax_t size = fs::file_size(path, absent);
  if (absent) return std::nullopt;
  const bool may_be_pointer = size > 120 && size < 140;
  if (may_be_pointer && read_file(path).starts_with("version https://git-lfs.")) return std::nullopt;
  return Blob::of_file(fs::is_symlink(path) ? fs::canonical(path) : path);
}

bool holds_inputs(const fs::path& folder) {
  return std::any_of(fs::recursive_directory_iterator(folder), fs::recursive_directory_iterator(),
                     [](const fs::directory_entry& entry) { return entry.path().extension() == ".in"; });
}

/// What a folder directly under data/ tests. Drafts of the format have the plurals.
std::optional<ToolTest::Kind> tool_tests_in(const fs::path& name) {
  if (name == "invalid_input" || name == "invalid_inputs") return ToolTest::Kind::invalid_input;
  if (name == "invalid_output" || name == "invalid_outputs") return ToolTest::Kind::wrong_output;
  if (name == "valid_output" || name == "valid_outputs") return ToolTest::Kind::right_output;
  return std::nullopt;
}

class DataWalker {
 public:
  explicit DataWalker(Package& package) : package_(package), data_(package.problem.folder / "data") {}

  DataTree finish() && {
    visit_folder(data_, std::nullopt, {.grader = package_.root_rules});
    const std::size_t judged_folders = tree_.folders.size();
    for (const fs::path& folder : package_.list(data_)) {
      testing_ = tool_tests_in(folder.filename());
      if (testing_ && fs::is_directory(folder))
        visit_folder(folder, 0, InheritedSettings(tree_.folders[0].settings.inherited));
    }
    tree_.folders.resize(judged_folders);
    package_.warn_of_all(data_, "left out for want of an .in or .ans file", incomplete_);
    package_.warn_of_all(data_, "not used, as only sample and secret are judged", unused_);
    return std::move(tree_);
  }

 private:
  std::string name_of(const fs::path& path) const {
    return path == data_ ? "" : path.lexically_relative(data_).string();
  }

  void visit_folder(const fs::path& path, std::optional<std::size_t> parent, const InheritedSettings& above) {
    DataFolder folder{.name = name_of(path), .parent = parent, .settings = {.inherited = above}};
    for (const char* file : {"test_group.yaml", "testdata.yaml"}) {
      if (folder.has_group_file || !fs::exists(path / file)) continue;
      folder.has_group_file = true;
      folder.settings = read_data_settings(package_, path / file, above);
    }
    const std::size_t index = tree_.folders.size();
    tree_.folders.push_back(folder);

    for (const auto& [item, is_folder] : items_in(path)) {
      if (!is_folder) {
        visit_case(item, index);
      } else if (fs::is_symlink(item) && leads_back(item)) {
        package_.warn({item}, "this link leads back to a folder that holds it, and is ignored");
      } else {
        visit_folder(item, index, folder.settings.inherited);
      }
    }
  }

  static bool leads_back(const fs::path& link) {
    for (fs::path above = link.parent_path(); above.has_relative_path(); above = above.parent_path()) {
      if (fs::equivalent(above, link)) return true;
    }
    return false;
  }

  /// Folders, and cases without their extension, in judging order.
  std::set<std::pair<fs::path, bool>> items_in(const fs::path& folder) {
    const bool is_standard_root =
        folder == data_ && (fs::is_directory(data_ / "secret") || fs::is_directory(data_ / "sample"));
    std::set<std::pair<fs::path, bool>> items;
    for (const fs::path& path : package_.list(folder)) {
      const fs::path extension = path.extension();
      std::error_code broken_link;
      const bool is_folder = fs::is_directory(path, broken_link) && extension != ".files";
      if (folder == data_ && tool_tests_in(path.filename())) continue;
      if (is_standard_root && path.filename() != "sample" && path.filename() != "secret") {
        if (is_folder ? holds_inputs(path) : extension == ".in") unused_.push_back(name_of(path));
      } else if (is_folder) {
        items.emplace(path, true);
      } else if (extension == ".in" || extension == ".ans") {
        items.emplace(folder / path.stem(), false);
      }
    }
    return items;
  }

  void visit_case(const fs::path& base, std::size_t folder) {
    const auto part = [&](const char* extension) { return fs::path(base) += extension; };
    const std::optional<Blob> input = test_file(part(".in"));
    std::optional<Blob> answer = test_file(part(".ans"));
    if (!answer && (package_.interactive || testing_ == ToolTest::Kind::invalid_input)) answer = Blob();
    const bool tests_output = testing_ && testing_ != ToolTest::Kind::invalid_input;
    const std::optional<Blob> output = tests_output ? test_file(part(".out")) : Blob();
    if (!input || !answer || !output) {
      incomplete_.push_back(name_of(base));
      return;
    }

    DataSettings own{.inherited = tree_.folders[folder].settings.inherited};
    if (package_.version != Version::legacy && fs::exists(part(".yaml"))) {
      own = read_data_settings(package_, part(".yaml"), own.inherited);
    }
    const InheritedSettings& settings = own.inherited;
    tree_.cases.push_back({
        .name = name_of(base),
        .group = folder,
        .input = *input,
        .answer = answer,
        .note = own.description,
        .where = {part(".in")},
        .solution_arguments = settings.solution_arguments,
        .checker_arguments = followed_by(package_.checker_arguments, settings.checker_arguments),
        .validator_arguments = followed_by(settings.validator_arguments, settings.solution_arguments),
        .named_validator_arguments = settings.named_validator_arguments,
        .only_validator = settings.only_validator,
        .extra_files = fs::is_directory(part(".files")) ? part(".files") : fs::path(),
    });
    if (!testing_) return add_shown_output(part(".out"));
    Case& test = tree_.cases.back();
    test.group = 0;
    if (tests_output) package_.problem.tool_tests.push_back({ToolTest::Kind::valid_input, test});
    package_.problem.tool_tests.push_back({*testing_, std::move(test), *output});
    tree_.cases.pop_back();
  }

  /// What a statement shows in place of the last case's answer must be right too.
  void add_shown_output(const fs::path& file) {
    if (package_.version == Version::legacy || package_.interactive) return;
    if (const std::optional<Blob> output = test_file(file)) {
      package_.problem.tool_tests.push_back({ToolTest::Kind::right_output, tree_.cases.back(), *output});
      package_.problem.tool_tests.back().test.group = 0;
    }
  }

  static std::vector<std::string> followed_by(std::vector<std::string> first,
                                              const std::vector<std::string>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
  }

  Package& package_;
  fs::path data_;
  DataTree tree_;
  std::optional<ToolTest::Kind> testing_;  ///< Set outside sample and secret.
  std::vector<std::string> incomplete_;
  std::vector<std::string> unused_;
};

}  // namespace

DataTree read_data_tree(Package& package) { return DataWalker(package).finish(); }

}  // namespace judge::formats::kattis
