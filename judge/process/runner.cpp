#include "process/runner.hpp"

#include <unistd.h>

#include <algorithm>
#include <optional>
#include <set>

#include "process/launcher_pool.hpp"
#include "process/machine.hpp"
#include "process/output.hpp"
#include "process/run_interaction.hpp"
#include "process/shared_files.hpp"
#include "process/translate.hpp"

namespace judge::process {

namespace {

bool runs_in_server(WarmStart kind) {
  return kind == WarmStart::node || kind == WarmStart::jvm || kind == WarmStart::csharp;
}

}  // namespace

struct Runner::State {
  const Cancellation& cancellation;
  std::optional<LauncherPool> main;
  std::optional<LauncherPool> interactor;
  std::set<std::vector<std::string>> never_warm;  ///< Commands whose warm start did not work out.
  std::optional<ReusedStreams> reused;
  std::optional<BranchCounters> counters;

  LauncherPool& open(std::optional<LauncherPool>& pool) const {
    return pool ? *pool : pool.emplace(cancellation);
  }

  /// Whatever is thrown, no program goes on running.
  template <typename Work>
  auto guarded(Work work) {
    try {
      return work();
    } catch (...) {
      if (main) main->abandon_runs();
      if (interactor) interactor->abandon_runs();
      throw;
    }
  }

  /// Nothing if a warm run was lost.
  std::optional<Result> attempt(const Command& command, const Limits& limits, WarmStart kind) {
    LauncherPool& pool = open(main);
    Request request = pool.prepare(command, limits);
    add_server(request, command, kind);
    Launcher& launcher = pool.launcher_for(mode_of(command), request);

    Descriptor input;
    Descriptor output;
    std::vector<int> streams;
    if (runs_in_server(kind)) {
      streams = (reused ? *reused : reused.emplace()).refill(command.input);
    } else {
      // A server was confined before the input's file was known, so it gets the bytes in memory.
      input = (request.warm ? Blob(command.input.text()) : command.input).open();
      output = create_output_file(command.large_output, pool.folder().scratch());
      streams = {input.get(), output.get()};
      if (command.merge_errors) streams.push_back(output.get());
    }
    if (request.traced) streams.push_back((counters ? *counters : counters.emplace()).reset());
    launcher.start(request, streams);
    RunReport run_report = launcher.finish();
    if (run_report.lost) return std::nullopt;

    Result result = result_of(std::move(run_report), command);
    if (output) {
      result.output = keep_as_blob(std::move(output));
    } else {
      reused->read_into(result);
    }
    if (!request.warm)
      result.input_read = static_cast<std::uint64_t>(std::max<off_t>(0, ::lseek(input.get(), 0, SEEK_CUR)));
    if (request.traced) result.coverage = counters->read();
    result.files = collect_files(request.folder, command.collect);
    // A runtime that ignores SIGXFSZ goes on, or fails in some other way, once a file is full.
    for (const auto& [name, bytes] : result.files) {
      if (bytes.size() > limits.output.bytes && result.ending != Ending::memory_limit)
        result.ending = Ending::output_limit;
    }
    return result;
  }

  bool may_start_warm(const Command& command) const {
    constexpr std::uint64_t largest_input = 1 << 20;  // Beside reading more, starting up costs little.
    return command.warm_start != WarmStart::none && !command.large_output && !command.merge_errors &&
           command.folder.empty() && !never_warm.contains(command.argv) &&
           command.input.size() <= largest_input;
  }

  Result run(const Command& command, const Limits& limits) {
    if (may_start_warm(command)) {
      std::optional<Result> result = attempt(command, limits, command.warm_start);
      if (!result || !result->warm) {
        never_warm.insert(command.argv);
      } else if (!runs_in_server(command.warm_start) || result->ending != Ending::memory_limit) {
        return std::move(*result);  // Otherwise the garbage of earlier runs may have filled the memory.
      }
    }
    return attempt(command, limits, WarmStart::none).value();
  }
};

Runner::Runner(const Cancellation& cancellation) : state_(new State{.cancellation = cancellation}) {}
Runner::Runner(Runner&&) noexcept = default;
Runner& Runner::operator=(Runner&&) noexcept = default;
Runner::~Runner() = default;

Result Runner::run(const Command& command, const Limits& limits) {
  Result result = state_->guarded([&] { return state_->run(command, limits); });
  command.input.check_unchanged();
  rule_out_machine(command, limits, result);
  return result;
}

InteractionResult Runner::interact(const Interaction& interaction) {
  State& state = *state_;
  InteractionResult result = state.guarded([&] {
    return run_interaction(interaction, state.open(state.main), state.open(state.interactor),
                           state.cancellation);
  });
  rule_out_machine(interaction.solution, interaction.solution_limits, result.solution);
  rule_out_machine(interaction.interactor, interaction.interactor_limits, result.interactor);
  return result;
}

Result Runner::run_attached(const Command& command, ByteSize stack) {
  Launcher launcher(Mode::attached, {}, state_->cancellation);
  launcher.start(attached_request_for(command, stack), std::vector{0, 1, 2});
  return result_of(launcher.finish(), command);
}

const fs::path& Runner::folder() { return state_->open(state_->main).folder().path(); }

}  // namespace judge::process
