#include "formats/library_checker/reader.hpp"

#include <fmt/format.h>

// Used as headers alone, since each shared library slows every start of the judge. Ubuntu 22.04 lacks it.
#if __has_include(<toml++/toml.h>)
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>
#endif

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "formats/folder.hpp"
#include "formats/native/case_file.hpp"

namespace judge::formats {

#ifdef TOML_LIB_MAJOR
namespace {

class InfoReader {
 public:
  explicit InfoReader(const fs::path& folder) : folder_(fs::canonical(folder)), file_(folder_ / "info.toml") {
    try {
      info_ = toml::parse(read_text(file_));
    } catch (const toml::parse_error& error) {
      throw Error(place_of(error.source()), "malformed TOML: " + printable(error.description()));
    }
  }

  Problem read() && {
    problem_.name = folder_.filename();
    problem_.format = "library-checker";
    problem_.folder = folder_;
    problem_.solutions_folder = folder_ / "sol";
    problem_.policies = {
        .keeps_file_bytes = true, .tool_time_limit = std::chrono::seconds(60), .has_lock = false};
    problem_.title = value<std::string>(info_, "title", "a text", "");
    problem_.source = value<std::string>(info_, "forum", "a text", "");
    if (is_file(folder_ / "task.md")) problem_.statement = folder_ / "task.md";
    const auto seconds = value<double>(info_, "timelimit", "a number of seconds");
    problem_.time_limit =
        parse_time_limit(fmt::format("{:f}s", seconds), place_of(info_.get("timelimit")->source()));

    choose_build_rules();
    problem_.checking =
        CheckerPrograms{{Tool{source_at(value<std::string>(info_, "checker", "a path", "checker.cpp"))}}};
    problem_.validators = {Tool{source_at(value<std::string>(info_, "verifier", "a path", "verifier.cpp"))}};
    problem_.groups.emplace_back();
    for (const toml::table* tests : tables("tests")) add_cases(*tests);
    read_digests();
    read_solutions();
    return std::move(problem_);
  }

 private:
  Location place_of(const toml::source_region& region) const {
    return {file_, static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
  }

  template <typename Value>
  Value value(const toml::table& table, std::string_view key, std::string_view kind,
              std::optional<Value> otherwise = {}) const {
    const toml::node* node = table.get(key);
    if (const std::optional<Value> found = node != nullptr ? node->value<Value>() : otherwise) return *found;
    throw Error(place_of(node != nullptr ? node->source() : table.source()),
                fmt::format("{} must be {}", key, kind));
  }

  std::vector<const toml::table*> tables(std::string_view key) const {
    const toml::node* node = info_.get(key);
    if (node == nullptr) return {};
    const Error malformed(place_of(node->source()), fmt::format("each of these must start with [[{}]]", key));
    if (!node->is_array()) throw Error(malformed);
    std::vector<const toml::table*> found;
    for (const toml::node& item : *node->as_array()) {
      if (!item.is_table()) throw Error(malformed);
      found.push_back(item.as_table());
    }
    return found;
  }

  std::string params_header() const {
    std::string header;
    const toml::table* params = info_["params"].as_table();
    if (params == nullptr) return header;
    for (const auto& [key, node] : *params) {
      const std::string_view name = key.str();
      header += fmt::format("#define {} {}\n", name,
                            node.is_integer() ? fmt::format("(long long){}", node.as_integer()->get())
                            : node.is_floating_point()
                                ? fmt::format("{:#}", node.as_floating_point()->get())
                                : '"' + value<std::string>(*params, name, "a number or a text") + '"');
    }
    return header;
  }

  /// As the format's own script builds. Another's solution gets none of this: its library may have a random.h
  /// too.
  void choose_build_rules() {
    built_.flags["cpp"] = {"-std=c++17", "-UONLINE_JUDGE"};
    built_.generated_headers[folder_ / "params.h"] = params_header();
    for (const fs::path& above : folders_upward(folder_)) {
      if (is_folder(above / "common")) return built_.include_paths.push_back(above / "common");
    }
    problem_.warnings.push_back(
        {{file_}, "no folder above this has a common/, where testlib.h and random.h would be"});
  }

  program::Source source_at(const fs::path& path) const {
    program::Source source = built_;
    source.path = (folder_ / path).lexically_normal();
    return source;
  }

  fs::path existing(const fs::path& path, const toml::table& named_by) const {
    if (is_file(folder_ / path)) return folder_ / path;
    throw Error(place_of(named_by.source()), "there is no file " + printable(path.native()),
                "a folder with info.toml is read as a problem of Library Checker, which needs it");
  }

  void add_cases(const toml::table& tests) {
    const fs::path name = value<std::string>(tests, "name", "the name of a file in gen/");
    const auto count = value<std::uint32_t>(tests, "number", "a count of cases");
    const Location where = place_of(tests.source());
    check_case_count(problem_.cases.size() + count, where);
    for (std::uint32_t number = 0; number < count; ++number) {
      Case test{.name = fmt::format("{}_{:02}", name.stem().string(), number), .where = where};
      if (name.extension() == ".in") {
        test.input = Blob::of_file(existing("gen" / name.parent_path() / (test.name + ".in"), tests));
      } else {
        test.input = PrintedInput{
            {.source = source_at(existing("gen" / name, tests)), .arguments = {std::to_string(number)}}};
      }
      problem_.cases.push_back(std::move(test));
    }
  }

  void read_digests() {
    const fs::path file = folder_ / "hash.json";
    if (!is_file(file))
      return problem_.warnings.push_back({{file}, "this file is missing, so nothing pins the tests"});
    auto digests = nlohmann::json::parse(read_text(file), nullptr, false);
    if (!digests.is_object() ||
        !std::all_of(digests.begin(), digests.end(), std::mem_fn(&nlohmann::json::is_string)))
      throw Error(Location{file}, "this must be a JSON object with a digest for each file");
    const auto take = [&](const std::string& name) {
      std::string digest = digests.value(name, "");
      digests.erase(name);
      return digest;
    };
    for (Case& test : problem_.cases)
      test.published = {{file}, take(test.name + ".in"), take(test.name + ".out")};
    if (!digests.empty())
      problem_.warnings.push_back(
          {{file},
           fmt::format("this lists {}, which info.toml does not make", printable(digests.begin().key()))});
  }

  /// Every case gets AC or a verdict that is allowed, and some case gets the one that is expected.
  Expectation expectation_in(const toml::table& solution) const {
    struct Status {
      std::string code;
      std::vector<Verdict> verdicts;
    };
    // The format's own script limits neither memory nor output.
    const Status statuses[] = {{"WA", {Verdict::wrong_answer, Verdict::output_limit}},
                               {"RE", {Verdict::runtime_error, Verdict::memory_limit}},
                               {"TLE", {Verdict::time_limit}}};
    const auto expect = value<std::string>(solution, "expect", "a verdict", "AC");
    CaseRule rule{.permitted = {Verdict::accepted}};
    std::string label = "AC";
    for (const Status& status : statuses) {
      if (status.code == expect) rule.required = status.verdicts;
      if (status.code != expect &&
          !value<bool>(solution, "allow_" + to_lower(status.code), "true or false", false))
        continue;
      rule.permitted.insert(rule.permitted.end(), status.verdicts.begin(), status.verdicts.end());
      label += " or " + status.code;
    }
    if (rule.required.empty() && expect != "AC" && !expect.empty())
      throw Error(place_of(solution.get("expect")->source()), "expect must be WA, RE or TLE");
    if (rule.permitted.size() == 1) return {};
    if (rule.required.empty()) return {.allowed = rule.permitted, .rules = {rule}, .label = label};
    return {.allowed = {rule.permitted.begin() + 1, rule.permitted.end()}, .rules = {rule}, .label = expect};
  }

  void read_solutions() {
    std::vector<Solution>& solutions = problem_.solutions;
    problem_.reference =
        solutions.emplace_back(Solution{"correct.cpp", source_at(existing("sol/correct.cpp", info_))});
    for (const toml::table* listed : tables("solutions")) {
      const auto name = value<std::string>(*listed, "name", "the name of a file in sol/");
      if (name == problem_.reference->name) continue;
      Solution solution{name, source_at(existing(fs::path("sol") / name, *listed)), expectation_in(*listed)};
      if (value<bool>(*listed, "function", "true or false", false))
        solution.source.graders = {existing("grader/grader.cpp", *listed)};
      solutions.push_back(std::move(solution));
    }
    for (const fs::path& file : list_folder(problem_.solutions_folder).files) {
      const bool is_program = file.extension() == ".cpp" || file.extension() == ".py";
      if (is_program && std::ranges::count(solutions, file.filename().string(), &Solution::name) == 0)
        problem_.warnings.push_back({{file}, "skipped, as info.toml does not list it"});
    }
  }

  fs::path folder_;
  fs::path file_;
  toml::table info_;
  program::Source built_;  ///< What all the problem's own programs have in common.
  Problem problem_;
};

}  // namespace

Problem read_library_checker_problem(const fs::path& folder) { return InfoReader(folder).read(); }
#else
Problem read_library_checker_problem(const fs::path& folder) {
  throw Error(Location{display_path(folder / "info.toml")},
              "this judge was built without toml++, which reads this file",
              "install toml++ 3 (libtomlplusplus-dev from Ubuntu 24.04 on), and build the judge afresh");
}
#endif

bool is_library_checker_problem(const fs::path& folder) {
  const fs::path file = folder / "info.toml";
  return is_file(file) && read_text(file).find("timelimit") != std::string::npos;
}

}  // namespace judge::formats
