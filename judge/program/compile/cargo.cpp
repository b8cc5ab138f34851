// A Rust file that is a program of a Cargo project is built where it lies, into a target folder in the cache.

#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "process/which.hpp"
#include "program/compile/compile.hpp"
#include "program/hints.hpp"
#include "program/probe.hpp"
#include "program/source_files.hpp"

namespace judge::program {
namespace {

fs::path cargo_home() {
  if (const char* chosen = std::getenv("CARGO_HOME")) return fs::absolute(chosen);
  const char* home = std::getenv("HOME");
  return fs::path(home == nullptr ? "/" : home) / ".cargo";
}

class CargoBuild {
 public:
  CargoBuild(const BuildContext& context, BuildFolder& folder, const Snapshot& snapshot, fs::path cargo)
      : context_(context),
        folder_(folder),
        manifest_(snapshot.cargo_manifest),
        source_(snapshot.files.at(snapshot.main).origin),
        cargo_(std::move(cargo)) {}

  /// Nothing if the file is none of the project's programs.
  std::optional<Compiled> build() {
    StepResult result = run({"metadata", "--no-deps", "--format-version=1", "--quiet"}, metadata_file());
    if (!result.succeeded) return Compiled{result};
    if (!find_target()) return std::nullopt;

    target_ = context_.reuse
                  ? kept_folder(context_.cache, "cargo",
                                Hasher().add(context_.toolchain.identity).add(workspace_.native()).finish())
                  : folder_.scratch();
    const Descriptor lock = lock_target();
    forget_if_backdated();
    folder_.also_writable = {target_};
    folder_.cpu_time *= 10;  // A site's whole list of crates is compiled at the first build.
    result = compile();
    if (!result.succeeded && result.log.find("could not compile") == std::string::npos) {
      if (!fetch(true) && !fetch(false)) return std::nullopt;
      result = compile();
    }
    return result.succeeded ? collect(result) : Compiled{result};
  }

  std::string fetch_failure;

 private:
  fs::path metadata_file() const { return folder_.scratch() / "metadata.json"; }

  /// In the project's folder, where Cargo looks for its settings.
  StepResult run(const Words& arguments, const fs::path& output = "/dev/null") const {
    Words argv = {"/bin/sh",
                  "-c",
                  R"(cd "$0" && output=$1 && shift && exec "$@" >"$output")",
                  manifest_.parent_path(),
                  output,
                  cargo_,
                  "--offline",
                  "--color=never"};
    append(argv, arguments);
    return folder_.run(argv, {"CARGO_HOME=" + cargo_home().string(), "CARGO_INCREMENTAL=0",
                              "RUSTC_WRAPPER=", "RUSTC=" + context_.toolchain.executable.string()});
  }

  bool find_target() {
    const auto metadata = nlohmann::json::parse(read_file(metadata_file()), nullptr, false);
    if (!metadata.is_object()) return false;
    workspace_ = metadata.value("workspace_root", "");
    for (const auto& package : metadata.at("packages")) {
      for (const auto& target : package.at("targets")) {
        kind_ = target.at("kind").at(0);
        name_ = target.at("name");
        std::error_code error;
        if ((kind_ == "bin" || kind_ == "example") &&
            fs::equivalent(target.value("src_path", ""), source_, error))
          return true;
      }
    }
    return false;
  }

  /// Builds with other flags write to the same file, so it has to be copied before the next one starts.
  Descriptor lock_target() const {
    if (!fs::exists(target_ / "lock")) write_file(target_ / "lock", "");
    Descriptor lock = open_for_reading(target_ / "lock");
    ::flock(lock.get(), LOCK_EX);
    return lock;
  }

  /// Cargo goes by the time of modification, and so misses an older version that is moved back into place.
  void forget_if_backdated() const {
    const fs::path list = target_ / "sources";
    const std::optional<Instant> built = time_of_change(list);
    std::string names = built ? read_file(list) : "";
    for (const std::string_view name : split_lines(names)) {
      std::error_code error;
      if (time_of_change(name) > built && fs::last_write_time(name, error) < fs::last_write_time(list))
        remove_tree(target_ / "target");
    }
    write_file(list, names);
  }

  StepResult compile() const {
    Words arguments = {"rustc",      "--release", "--quiet", "--target-dir", target_ / "target",
                       "--" + kind_, name_,       "--"};
    std::ranges::copy_if(context_.flags, std::back_inserter(arguments), [](const std::string& flag) {
      return !flag.starts_with("--edition") && !flag.starts_with("--remap-path-prefix={");
    });
    if (!context_.originals.empty()) arguments.push_back("--remap-path-prefix==" + workspace_.string());
    return run(arguments);
  }

  /// Unconfined, as it writes Cargo.lock and may need the network. It runs none of the project's code.
  bool fetch(bool offline) {
    Words argv = {cargo_, "fetch", "--quiet", "--manifest-path", manifest_};
    if (offline) argv.emplace_back("--offline");
    // Without a network, each retry would add seconds to every build.
    const process::Result result = run_as_user(
        context_.runner, argv, {"RUSTC=" + context_.toolchain.executable.string(), "CARGO_NET_RETRY=0"});
    fetch_failure = result.succeeded() ? "" : "cargo says\n" + printable(clip(trim(result.errors), 600));
    return result.succeeded();
  }

  Compiled collect(const StepResult& result) const {
    // A project that names its platform gets a folder for it.
    const fs::path within = fs::path("release") / (kind_ == "bin" ? "" : "examples") / name_;
    fs::path made = target_ / "target" / within;
    for (const fs::directory_entry& platform : fs::directory_iterator(target_ / "target")) {
      if (fs::exists(platform.path() / within)) made = platform.path() / within;
    }
    write_file(folder_.path() / executable_name, read_file(made));
    fs::permissions(folder_.path() / executable_name, fs::perms::owner_all);

    Compiled compiled{result, {.read = paths_in_rule(read_file(made.string() + ".d"))}};
    std::erase_if(compiled.dependencies.read,
                  [&](const fs::path& file) { return file.native().starts_with(target_.native()); });
    std::string names = read_file(target_ / "sources");
    compiled.dependencies.looked_for = {cargo_home() / "config.toml", cargo_home() / "config"};
    for (const fs::path& file : compiled.dependencies.read) {
      if (names.find(file.string() + '\n') == std::string::npos) names += file.string() + '\n';
      for (fs::path above = file.parent_path(); above.has_relative_path(); above = above.parent_path()) {
        for (const char* name :
             {"Cargo.toml", "Cargo.lock", "build.rs", ".cargo/config.toml", ".cargo/config"})
          compiled.dependencies.looked_for.push_back(above / name);
      }
    }
    write_file(target_ / "sources", names);
    // A build script may read anything.
    compiled.dependencies.complete = !fs::exists(manifest_.parent_path() / "build.rs");
    return compiled;
  }

  const BuildContext& context_;
  BuildFolder& folder_;
  fs::path manifest_;
  fs::path source_;
  fs::path cargo_;
  fs::path workspace_;
  fs::path target_;
  std::string kind_;
  std::string name_;
};

}  // namespace

std::optional<Compiled> compile_with_cargo(const BuildContext& context, BuildFolder& folder,
                                           const Snapshot& snapshot) {
  if (snapshot.cargo_manifest.empty()) return std::nullopt;
  std::optional<fs::path> cargo =
      process::which((context.toolchain.executable.parent_path() / "cargo").string());
  if (!cargo) cargo = process::which("cargo");
  std::string failure = "cargo is not installed";
  if (cargo) {
    CargoBuild build(context, folder, snapshot, *cargo);
    std::optional<Compiled> compiled = build.build();
    if (build.fetch_failure.empty()) return compiled;
    failure = build.fetch_failure;
  }
  // The file may not use any of the project's crates.
  Compiled plain = compile_by_table(context, folder, snapshot);
  plain.dependencies.complete = false;
  if (plain.result.succeeded || hint_for(Family::rust, plain.result.log).empty()) return plain;
  throw MissingToolchain(
      fmt::format("cannot get the crates of {}: {}", display_path(snapshot.cargo_manifest).string(), failure),
      "make `cargo fetch` succeed in that project");
}

}  // namespace judge::program
