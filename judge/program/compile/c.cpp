#include <fmt/format.h>

#include <algorithm>

#include "process/warm.hpp"
#include "process/which.hpp"
#include "program/compile/compile.hpp"

namespace judge::program {
namespace {

/// A further source, object or archive among the flags, which has no place before the link.
bool is_input_file(const std::string& flag) {
  const fs::path extension = fs::path(flag).extension();
  return flag.starts_with('/') && (extension == ".c" || extension == ".cpp" || extension == ".cc" ||
                                   extension == ".o" || extension == ".a" || extension == ".so");
}

std::optional<fs::path> warm_stub(const BuildContext& context) {
  const Hash key = Hasher().add(context.toolchain.identity).add(process::warm_stub_source()).finish();
  std::optional<fs::path> stored = context.cache.find_folder("stub", key);
  if (!stored) {
    BuildFolder folder(context);
    write_file(folder.sources() / "warm.c", process::warm_stub_source());
    const std::string compiler = context.toolchain.executable.string();
    if (!folder.run({compiler, "-O1", "-c", "-x", "c", "warm.c", "-o", "../warm.o"}).succeeded)
      return std::nullopt;
    stored = context.cache.store_folder("stub", key, folder.finish());
  }
  return *stored / "warm.o";
}

class CBuild {
 public:
  CBuild(const BuildContext& context, const BuildFolder& folder, const Snapshot& snapshot,
         PrecompiledHeaders& headers)
      : context_(context), compiling_(context), folder_(folder), snapshot_(snapshot), headers_(headers) {
    std::erase_if(compiling_.flags, is_input_file);
  }

  Compiled build() {
    for (const std::string& name : snapshot_.sources) {
      if (!record(compile(name))) return compiled_;
    }
    std::ranges::copy_if(context_.flags, std::back_inserter(compiled_.dependencies), is_input_file);
    record(link());
    return compiled_;
  }

 private:
  bool record(const StepResult& step) {
    compiled_.result = {step.succeeded, compiled_.result.log + step.log};
    return step.succeeded;
  }

  Words command(const Words& flags) const {
    Words argv = {context_.toolchain.executable.string()};
    append(argv, flags);
    if (context_.toolchain.is_clang) argv.emplace_back("-Qunused-arguments");
    return argv;
  }

  StepResult compile(const std::string& name) {
    objects_.push_back(fmt::format("../scratch/{}.o", objects_.size()));
    if (std::optional<StepResult> quick = compile_after_preamble(name)) return *quick;
    return compile_with(name, {});
  }

  StepResult compile_with(const std::string& name, const Words& extra) {
    Words argv = command(compiling_.flags);
    append(argv, snapshot_.include_flags);
    append(argv, extra);
    append(argv, {"-pipe", "-MD", "-MF", "../scratch/rule", "-c", as_argument(name), "-o", objects_.back()});
    StepResult result = folder_.run(argv);
    if (!result.succeeded) return result;
    for (fs::path& file : dependencies_in(read_file(folder_.scratch() / "rule"))) {
      if (!file.native().starts_with(context_.cache.root().native() + "/v1/")) {
        compiled_.dependencies.push_back(std::move(file));
      }
    }
    return result;
  }

  bool pragmas_change_macros(const Preamble& preamble) const {
    const auto could_tell = [](const auto& file) { return may_test_compiler_options(file.second.bytes); };
    return preamble.header.find("GCC") != std::string::npos &&
           std::ranges::any_of(snapshot_.files, could_tell);
  }

  /// Nothing if an ordinary compile is needed, as when the messages would betray the precompiled header.
  std::optional<StepResult> compile_after_preamble(const std::string& name) {
    const auto includes_first = [](const std::string& flag) {
      return flag.starts_with("-include") || flag.starts_with("-imacros");
    };
    if (context_.language.name != "cpp" || std::ranges::any_of(context_.flags, includes_first)) return {};
    const std::string& text = snapshot_.files.at(name).bytes;
    const std::optional<Preamble> preamble = split_preamble(text, snapshot_.own_headers);
    if (!preamble || pragmas_change_macros(*preamble)) return {};
    Words real_folders = snapshot_.include_flags;
    std::erase_if(real_folders, [](const std::string& flag) { return !flag.starts_with("-I/"); });
    const std::optional<Artifact> header = headers_.find_or_make(compiling_, *preamble, real_folders);
    if (!header) return {};

    write_file(folder_.sources() / name, preamble->rest);
    StepResult result = compile_with(name, PrecompiledHeaders::flags_for(*header, context_.toolchain));
    write_file(folder_.sources() / name, text);
    const bool is_plain = preamble->header == "#include <bits/stdc++.h>\n";
    const bool names_source = result.log.find(name + ':') != std::string::npos;
    if (result.log.find("preamble.hpp") != std::string::npos ||
        (!result.succeeded && !(is_plain && names_source))) {
      return {};
    }
    append(compiled_.dependencies, header->dependencies);
    return result;
  }

  StepResult link_with(const Words& extra) const {
    Words arguments = objects_;
    append(arguments, extra);
    append(arguments, context_.flags);
    append(arguments, {"-pthread", "-lm", "-o", (folder_.path() / executable_name).string()});
    return folder_.run(command(arguments));
  }

  /// Tries the ways that link and start fastest first. The last gives the messages that people know.
  StepResult link() const {
    const auto forbids_static = [](const std::string& flag) { return flag.starts_with("-fsanitize="); };
    const bool is_static = std::ranges::none_of(context_.flags, forbids_static);
    const std::optional<fs::path> stub = is_static ? warm_stub(context_) : std::nullopt;
    Words way = is_static ? context_.language.static_flags : Words();
    if (stub) way.push_back(stub->string());

    std::vector<Words> ways = {way};
    if (process::which("ld.lld")) {
      append(way, {"-fuse-ld=lld", "-Wl,--threads=1"});
      ways.insert(ways.begin(), way);
    }
    for (const Words& extra : ways) {
      StepResult result = link_with(extra);
      if (result.succeeded && stub) write_file(folder_.path() / warm_mark, "");
      if (result.succeeded) return result;
    }
    return link_with({});
  }

  const BuildContext& context_;
  BuildContext compiling_;
  const BuildFolder& folder_;
  const Snapshot& snapshot_;
  PrecompiledHeaders& headers_;
  Words objects_;
  Compiled compiled_;
};

}  // namespace

Compiled compile_c(const BuildContext& context, const BuildFolder& folder, const Snapshot& snapshot,
                   PrecompiledHeaders& headers) {
  Compiled compiled = CBuild(context, folder, snapshot, headers).build();
  std::string& log = compiled.result.log;
  if (log.find("testlib.h: No such file") != std::string::npos ||
      log.find("'testlib.h' file not found") != std::string::npos) {
    log +=
        "hint: copy testlib.h from github.com/MikeMirzayanov/testlib beside this file,\n"
        "      or list its folder under include_paths in judge.yaml\n";
  }
  if (log.find("relocation truncated to fit") != std::string::npos)
    log += "hint: the global arrays take more than 2 GiB together; make them smaller\n";
  return compiled;
}

}  // namespace judge::program
