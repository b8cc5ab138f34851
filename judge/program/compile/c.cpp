#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "process/warm.hpp"
#include "process/which.hpp"
#include "program/compile/compile.hpp"
#include "program/flags.hpp"
#include "program/outside_files.hpp"
#include "program/source_files.hpp"

namespace judge::program {
namespace {

bool is_source_file(const std::string& flag) {
  const fs::path extension = fs::path(flag).extension();
  return flag.starts_with('/') &&
         (extension == ".c" || extension == ".cpp" || extension == ".cc" || extension == ".cxx");
}

/// A further source, object or archive among the flags, which has no place before the link.
bool is_input_file(const std::string& flag) {
  const fs::path extension = fs::path(flag).extension();
  return is_source_file(flag) ||
         (flag.starts_with('/') && (extension == ".o" || extension == ".a" || extension == ".so"));
}

/// Such as -specs=FILE or -fplugin=FILE, which neither the compiler nor the linker lists as read.
bool names_unlisted_file(const std::string& flag) {
  constexpr std::array listed = {"/", "-I", "-i", "-L", "-D", "-Wl,-rpath"};
  return names_outside_path(flag) &&
         std::ranges::none_of(listed, [&](const char* start) { return flag.starts_with(start); });
}

/// A wrapper script that may take flags from files or commands, which nothing lists as read.
bool consults_other_files(const fs::path& compiler) {
  const bool never_changes = is_system_file(compiler) || compiler.native().starts_with("/nix/store/");
  if (never_changes || is_machine_code(opening_of(compiler))) return false;
  const std::string script = read_program_file(compiler);
  constexpr std::array signs = {"$(", "`", " @", "\n. ", "source ", "open("};
  return std::ranges::any_of(signs, [&](const char* sign) { return script.find(sign) != std::string::npos; });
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
    Words sources = snapshot_.sources;
    std::ranges::copy_if(context_.flags, std::back_inserter(sources), is_source_file);
    for (const std::string& name : sources) {
      if (!record(compile(name))) return compiled_;
    }
    record(link());
    Dependencies& dependencies = compiled_.dependencies;
    const auto is_ours = [&](const fs::path& file) {
      return file.native().starts_with((context_.cache.root() / "v1/").native()) ||
             file.native().starts_with(folder_.path().native());
    };
    std::erase_if(dependencies.read, is_ours);
    std::erase_if(dependencies.looked_for, is_ours);
    const auto embeds = [](const auto& file) {
      return file.second.bytes.find(".incbin") != std::string::npos;
    };
    if (std::ranges::any_of(context_.flags, names_unlisted_file) ||
        std::ranges::any_of(snapshot_.files, embeds) || consults_other_files(context_.toolchain.executable))
      dependencies.complete = false;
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
    std::vector<Import> named;
    for (const auto& [path, file] : snapshot_.files) append(named, imports_in(file.bytes, path, Family::c));
    add_headers(compiled_.dependencies, read_file(folder_.scratch() / "rule"), std::move(named),
                header_folders(argv), folder_.started());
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
    if (context_.language.name != "cpp" || !snapshot_.files.contains(name) || !context_.originals.empty() ||
        std::ranges::any_of(context_.flags, includes_first))
      return {};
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
    append(compiled_.dependencies.looked_for, header->dependencies);
    return result;
  }

  StepResult link_with(const Words& extra, bool list_inputs = true) {
    Words arguments = objects_;
    append(arguments, extra);
    std::ranges::remove_copy_if(context_.flags, std::back_inserter(arguments), is_source_file);
    append(arguments, {"-pthread", "-lm", "-o", (folder_.path() / executable_name).string()});
    if (list_inputs) arguments.emplace_back("-Wl,--dependency-file=../scratch/inputs");
    StepResult result = folder_.run(command(arguments));
    if (!result.succeeded) return result;
    if (list_inputs) {
      add_libraries(compiled_.dependencies, read_file(folder_.scratch() / "inputs"), context_.flags,
                    folder_.started());
    } else if (!values_of(context_.flags, "-l").empty() ||
               std::ranges::any_of(context_.flags, is_input_file)) {
      compiled_.dependencies.complete = false;
    }
    return result;
  }

  /// Tries the ways that link and start fastest first. The last gives the messages that people know.
  StepResult link() {
    const bool is_static = !has_sanitizer(context_.flags);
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
    const StepResult result = link_with({});
    const bool linker_is_old = result.log.find("--dependency-file") != std::string::npos;
    return linker_is_old ? link_with({}, false) : result;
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
  return CBuild(context, folder, snapshot, headers).build();
}

}  // namespace judge::program
