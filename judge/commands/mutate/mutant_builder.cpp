#include "commands/mutate/mutant_builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "commands/mutate/mutation/batch.hpp"
#include "program/compile/compile.hpp"
#include "program/source_files.hpp"

namespace judge::commands::mutate {
namespace {

const grade::BuiltSolution& mutable_reference(const grade::Context& context) {
  const grade::BuiltSolution* reference = context.reference.built(context.session.workers.first());
  if (reference == nullptr) {
    throw Error(fmt::format("{} has no reference solution to mutate", context.problem.name),
                "name one in problem.yaml, as in `reference: a.cpp`");
  }
  if (!mutation::can_mutate(reference->build.program->family)) {
    throw Error(
        fmt::format("cannot mutate {}: its language is {}", reference->solution.name, reference->language),
        "make a solution in C, C++, Java, Python or Rust the reference");
  }
  return *reference;
}

/// Of a folder, its longest source.
fs::path file_to_mutate(const grade::Context& context, const grade::BuiltSolution& reference) {
  const fs::path& path = reference.solution.source.path;
  if (!fs::is_directory(path)) return path;
  const program::Builder& builder = context.session.builder;
  const auto weight = [&](const fs::path& name) {
    const bool is_source = builder.recognises({path / name}) &&
                           builder.language_of({path / name}) != program::executable_language;
    return std::pair(is_source, fs::file_size(path / name));
  };
  return path / std::ranges::max(program::files_under(path), {}, weight);
}

/// Of what the compiler made, which different sources may share.
Hash code_hash(const program::Program& built) {
  Hasher hasher;
  bool any = false;
  for (const fs::path& name : program::files_under(built.folder)) {
    if (name != program::executable_name && name.extension() != ".class") continue;
    hasher.add(name.native()).add(Blob::of_file(built.folder / name).hash());
    any = true;
  }
  return any ? hasher.finish() : built.key;
}

std::string line_shown(std::string_view text, int line) {
  const std::vector<std::string_view> lines = split_lines(text);
  const auto index = static_cast<std::size_t>(line - 1);
  return index < lines.size() ? printable(trim(lines[index])) : "";
}

}  // namespace

MutantBuilder::MutantBuilder(const grade::Context& context)
    : context_(context),
      reference_(mutable_reference(context)),
      file_(file_to_mutate(context, reference_)),
      text_(with_lf_endings(decode_if_marked(read_file(file_)))),
      mutations_(mutation::mutations_of(text_, reference_.build.program->family)) {
  // An unchanged copy is built the way that mutants are, and so may differ from the reference's own binary.
  const grade::BuiltSolution copy = build_text(context.session.workers.first(), text_ + "\n\n");
  if (!copy.compiled()) {
    throw problem_fault(fmt::format("a copy of {} does not compile", reference_.solution.name),
                        copy.build.log);
  }
  own_binaries_ = {code_hash(*reference_.build.program), code_hash(*copy.build.program)};
}

std::vector<Mutant> MutantBuilder::describe() const {
  std::vector<Mutant> mutants;
  for (const mutation::Mutation& mutation : mutations_) {
    const int line = mutation.line_in(text_);
    mutants.push_back({line, printable(mutation.change), line_shown(text_, line),
                       line_shown(mutation.applied_to(text_), line)});
  }
  return mutants;
}

grade::BuiltSolution MutantBuilder::build_text(grade::Worker& worker, const std::string& text) const {
  const TempFolder copies;
  Solution variant = reference_.solution;
  const fs::path original = variant.source.path;
  variant.source.language = reference_.language;
  variant.source.original = file_;
  if (original == file_) {
    variant.source.path = copies.path() / file_.filename();
    write_file(variant.source.path, text);
  } else {
    variant.source.path = copies.path();
    variant.source.original.clear();
    for (const fs::path& name : program::files_under(original)) {
      write_file(copies.path() / name, original / name == file_ ? text : read_file(original / name));
    }
  }
  return build_solution(context_, worker, variant);
}

grade::BuiltSolution MutantBuilder::build(grade::Worker& worker, std::size_t mutant) const {
  return build_text(worker, mutations_[mutant].applied_to(text_));
}

bool MutantBuilder::is_same_binary(const grade::BuiltSolution& mutant) const {
  return own_binaries_.contains(code_hash(*mutant.build.program));
}

bool MutantBuilder::can_batch(std::size_t mutant) const {
  const program::Source& source = reference_.solution.source;
  return !reference_.driver && source.path == file_ &&
         mutation::fits_in_batch(reference_.language, text_, mutations_[mutant]);
}

MutantBuilder::Batch MutantBuilder::build_batch(grade::Worker& worker,
                                                const std::vector<std::size_t>& mutants) const {
  // Version 0 is the control, so mutant N is version N + 1.
  mutation::Versions versions = {{0, text_}};
  for (const std::size_t mutant : mutants) versions[mutant + 1] = mutations_[mutant].applied_to(text_);
  const std::string& language = reference_.language;
  const program::BuildOptions options{.flags = mutation::batch_flags(language), .quick = true};

  Batch batch;
  program::Build built;
  while (!built.program) {
    const TempFolder folder;
    built = context_.session.builder.build(
        worker.runner, mutation::write_batch(reference_.solution.source, language, versions, folder.path()),
        options);
    const std::set<std::size_t> at_fault = mutation::versions_at_fault(built.program ? "" : built.log);
    if (!built.program && (at_fault.empty() || at_fault.contains(0))) return {};
    for (const std::size_t version : at_fault) {
      if (versions.erase(version) == 0) return {};
      batch.not_compiled.push_back(version - 1);
    }
  }
  for (const auto& entry : versions) {
    grade::BuiltSolution version{
        reference_.solution, language, {mutation::one_version_of(*built.program, entry.first)}};
    (entry.first == 0 ? batch.control.emplace() : batch.mutants[entry.first - 1]) = std::move(version);
  }
  return batch;
}

}  // namespace judge::commands::mutate
