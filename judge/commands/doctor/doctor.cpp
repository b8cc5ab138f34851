#include "commands/doctor/doctor.hpp"

#include "base/text.hpp"
#include "formats/settings.hpp"
#include "grade/context.hpp"
#include "grade/grade_case.hpp"
#include "process/machine.hpp"

namespace judge::commands::doctor {

namespace {

/// Each prints 42.
const std::map<std::string_view, std::string_view>& tiny_programs() {
  constexpr std::string_view csharp = "class A { static void Main() { System.Console.WriteLine(42); } }";
  static const std::map<std::string_view, std::string_view> programs = {
      {"c", "#include <stdio.h>\nint main() { puts(\"42\"); }"},
      {"cpp", "#include <iostream>\nint main() { std::cout << 42; }"},
      {"java", "public class A { public static void main(String[] a) { System.out.println(42); } }"},
      {"kotlin", "fun main() { println(42) }"},
      {"python", "print(42)"},
      {"pypy", "print(42)"},
      {"python2", "print(42)"},
      {"rust", "fn main() { println!(\"42\"); }"},
      {"go", "package main\nimport \"os\"\nfunc main() { os.Stdout.WriteString(\"42\") }"},
      {"javascript", "console.log(42)"},
      {"v8", "print(42)"},
      {"perl", "print 42"},
      {"csharp", csharp},
      {"mono", csharp}};
  return programs;
}

ToolchainTrial try_program(const grade::Context& context, const std::string& language,
                           std::string_view text) {
  const TempFolder folder;
  const fs::path file = folder.path() / ("a" + context.session.builder.extension_of(language));
  write_file(file, text);
  grade::Worker& worker = context.session.workers.first();
  try {
    const grade::BuiltSolution built =
        grade::build_solution(context, worker, {file.filename(), {file, language}});
    if (!built.compiled()) return {false, "CE " + built.build.log};
    grade::ReadyCase ready;
    ready.answer = Blob("42");
    const grade::CaseResult result = grade::grade_case(context, worker, built, ready);
    if (result.verdict == Verdict::accepted) return {true};
    return {false, join({std::string(to_string(result.verdict)), result.message,
                         result.details ? result.details->errors : ""},
                        " ")};
  } catch (const Error& error) {
    return {false, error.what()};
  }
}

}  // namespace

void try_toolchains(grade::Session& session, MachineStatus& status, Observer& observer) {
  Problem problem;
  problem.time_limit = std::chrono::seconds(20);
  const grade::Context context(session, std::move(problem));
  for (const program::ToolchainStatus& toolchain : status.toolchains) {
    const auto text = tiny_programs().find(toolchain.language);
    if (toolchain.path.empty() || text == tiny_programs().end()) continue;
    observer.progress("trying " + toolchain.language);
    status.trials[toolchain.language] = try_program(context, toolchain.language, text->second);
  }
}

MachineStatus examine_machine(grade::Session& session) {
  return {.toolchains = session.builder.toolchains(session.workers.first().runner),
          .guards = process::sandbox_guards(),
          .limits = process::limits_in_the_way(),
          .settings_files = formats::settings_files(fs::current_path()),
          .cores = grade::usable_cores(),
          .cache_folder = session.cache.root(),
          .cache_size = session.cache.size(),
          .cache_cap = session.cache.cap()};
}

}  // namespace judge::commands::doctor
