#include "program/probe.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "base/text.hpp"
#include "program/source_files.hpp"

namespace judge::program {
namespace {

constexpr const char* python_probe =
#include "program/embedded/probe.py.inc"
    ;
constexpr const char* perl_probe =
    R"(use File::Spec; printf "executable %s\nversion %vd\n", $^X, $^V;)"
    R"(print "packages ", File::Spec->rel2abs($_), "\n" for @INC; $ENV{PERL5LIB} and print "environment PERL5LIB=",)"
    R"(join(":", map { File::Spec->rel2abs($_) } split /:/, $ENV{PERL5LIB}), "\n")";
constexpr const char* node_probe =
    R"("executable " + process.execPath + "\nversion " + process.versions.node)";

/// What follows `label` on the first line that holds it.
std::string value_after(std::string_view text, std::string_view label) {
  const std::size_t start = text.find(label);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + label.size());
  return std::string(trim(text.substr(0, text.find('\n'))));
}

std::string version_in(std::string_view text) {
  for (std::string_view word : split_words(text)) {
    if (word.starts_with("go")) word.remove_prefix(2);
    if (word.find('.') != std::string_view::npos && word.find_first_of("0123456789") == 0) {
      return std::string(word.substr(0, word.find_first_not_of("0123456789.")));
    }
  }
  return {};
}

/// Of folders named after versions, the newest. Empty if there is none.
fs::path last_in(const fs::path& folder) {
  fs::path last;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (natural_less(last.native(), entry.path().native())) last = entry.path();
  }
  return last;
}

class Prober {
 public:
  Prober(process::Runner& runner, fs::path command) : runner_(runner), command_(std::move(command)) {}

  std::string facts_for(Family family) const {
    switch (family) {
      case Family::c:
        return about_c_compiler();
      case Family::java:
        return about_java();
      case Family::python:
        // Files such as site.py in the current folder must not be imported.
        return ask({"-B", "-c", fmt::format("import sys; sys.path[0] or sys.path.pop(0)\n{}", python_probe)});
      case Family::perl:
        return ask({"-e", perl_probe});
      case Family::javascript:
        return ask({"-p", node_probe});
      case Family::rust:
        return about_installation(trim(ask({"--print=sysroot"})), "rustc", ask({"--version"}));
      case Family::go:
        return about_installation(trim(ask({"env", "GOROOT"})), "go", ask({"version"}));
      case Family::kotlin:
      case Family::csharp:
      case Family::other:
        break;
    }
    return command_.filename() == "dotnet" ? about_dotnet(family == Family::csharp) : "";
  }

 private:
  process::Result run(Words arguments) const {
    arguments.insert(arguments.begin(), command_);
    return run_as_user(runner_, std::move(arguments));
  }

  std::string ask(const Words& arguments, bool with_errors = false) const {
    const process::Result result = run(arguments);
    if (result.succeeded()) return result.output.text() + (with_errors ? result.errors : "");
    const std::string_view said = trim(result.errors.empty() ? result.start_failure : result.errors);
    throw MissingToolchain(fmt::format(
        "does not work: {}", said.empty() ? describe_ending(result) : printable(split_lines(said).front())));
  }

  // A wrapper script need not know these options, so failures are passed over.
  std::string about_c_compiler() const {
    const std::string banner = run({"--version"}).output.text();
    std::string facts = fmt::format("version {}\n", version_in(banner));
    if (banner.find("clang") != std::string::npos) return facts + "clang\n";
    const std::string proper = run({"-print-prog-name=cc1"}).output.text();
    return proper.starts_with('/') ? facts + fmt::format("part {}\n", trim(proper)) : facts;
  }

  std::string about_java() const {
    const std::string name = command_.filename().string();
    if (name != "java" && name != "javac") return {};
    const std::string relay = name == "javac" ? "-J" : "";
    const std::string settings = ask({relay + "-XshowSettings:properties", "-version"}, true);
    const std::string home = value_after(settings, " java.home = ");
    return about_installation(home, name, value_after(settings, " java.version = ") + ".") +
           fmt::format("readable {}\n", home);
  }

  std::string about_dotnet(bool compiles) const {
    // Each line is like "Microsoft.NETCore.App 8.0.1 [/usr/lib/dotnet/shared/Microsoft.NETCore.App]".
    const std::string runtime = value_after(ask({"--list-runtimes"}), " [");
    if (runtime.empty()) throw MissingToolchain("has no runtime");
    const fs::path root = fs::path(runtime).parent_path().parent_path();
    std::string facts = fmt::format("executable {0}/dotnet\nreadable {0}\npart {0}/sdk\n", root.string());
    for (const std::string& variable : dotnet_environment())
      facts += fmt::format("environment {}\n", variable);
    if (!compiles) return facts;

    const fs::path sdk = last_in(root / "sdk");
    const fs::path references = last_in(last_in(root / "packs/Microsoft.NETCore.App.Ref") / "ref");
    if (sdk.empty() || references.empty()) throw MissingToolchain("has no SDK");
    facts +=
        fmt::format("version {}\ncsc {}/Roslyn/bincore/csc.dll\n", sdk.filename().string(), sdk.string());
    for (const fs::path& name : files_under(references)) {
      if (name.extension() == ".dll")
        facts += fmt::format("references -r:{}\n", (references / name).string());
    }
    return facts;
  }

  static std::string about_installation(const fs::path& home, const std::string& name,
                                        std::string_view banner) {
    std::string version = version_in(banner);
    if (version.ends_with('.')) version.pop_back();
    return fmt::format("executable {}\nversion {}\n", (home / "bin" / name).string(), version);
  }

  process::Runner& runner_;
  fs::path command_;
};

}  // namespace

process::Result run_as_user(process::Runner& runner, Words argv, const Words& more) {
  std::error_code error;
  process::Command command{.argv = std::move(argv), .folder = fs::current_path(error)};
  for (char** variable = environ; *variable != nullptr; ++variable)
    command.environment.emplace_back(*variable);
  append(command.environment, more);
  return runner.run(command, {.cpu_time = std::chrono::seconds(60), .processes = 128});
}

std::string probe(process::Runner& runner, Family family, const fs::path& command) {
  std::string facts = '\n' + Prober(runner, command).facts_for(family) + '\n';
  fs::path executable = value_after(facts, "\nexecutable ");
  if (!executable.is_absolute() || stamp_of(executable).empty()) {
    executable = command;
    facts += fmt::format("executable {}\n", command.string());
  }
  // Conda's wrapper scripts find their program through this.
  if (const fs::path prefix = command.parent_path().parent_path(); !stamp_of(prefix / "conda-meta").empty())
    facts += fmt::format("environment CONDA_PREFIX={}\n", prefix.string());
  Words files = {command, executable};
  for (const std::string_view line : split_lines(facts)) {
    if (line.starts_with("part ")) files.emplace_back(line.substr(line.find(' ') + 1));
  }
  for (const std::string& file : files) facts += fmt::format("stamp #{} {}\n", stamp_of(file), file);
  return facts;
}

}  // namespace judge::program
