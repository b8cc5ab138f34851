#include "process/launcher/monitor.hpp"

#include <poll.h>
#include <sched.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>

#include "process/launcher/error_log.hpp"
#include "process/launcher/meter.hpp"
#include "process/wire/encoding.hpp"

namespace judge::process {
namespace {

class RunMonitor {
 public:
  RunMonitor(LauncherState& state, Message order)
      : state_(state),
        request_(decode<Request>(order.body)),
        given_(std::move(order.descriptors)),
        meter_(request_.limits) {}

  RunReport run() {
    if (const int error = start()) return {.ending = Ending::not_started, .code = error};
    while (!cut_short_ && !report_ && !tree().exit_info().status) handle_events();
    run_report_.wall_time = time_since(start_);
    finish();
    return std::move(run_report_);
  }

 private:
  Tree& tree() { return *state_.tree; }
  bool limited() const { return state_.mode != Mode::attached; }
  bool served() const { return state_.warm && state_.warm->serving(); }

  int start() {
    const Descriptor counters = request_.traced ? std::move(given_.back()) : Descriptor();
    if (request_.traced) given_.pop_back();
    if (served()) meter_.note_server(tree().root());
    const Streams streams = {given_.at(0).get(), given_.at(1).get(),
                             given_.size() > 2 ? given_[2].get() : errors_.emplace().write_end()};
    const int error = state_.start(request_, streams, counters.get());
    if (!served()) meter_.note_server(0);
    // A file is kept for its size. A pipe is let go, or its reader would not see the program close it.
    if (::lseek(streams[1], 0, SEEK_CUR) >= 0) output_ = std::move(given_[1]);
    given_.clear();
    return error;
  }

  int milliseconds_to_next_sample() const {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(next_sample_ - Clock::now());
    return std::max(0, static_cast<int>(left.count()));
  }

  // Sleeps until something happens, and sees to it.
  void handle_events() {
    // Waking a reader for every few bytes would be charged to the program, so the log is left to fill up.
    const bool log_rests = std::exchange(log_was_drained_, false);
    std::array<pollfd, 5> events{{{state_.child_signals.get(), POLLIN},
                                  {state_.warm ? state_.warm->descriptor() : -1, POLLIN},
                                  {errors_ && !log_rests ? errors_->read_end() : -1, POLLIN},
                                  {state_.supervisor.descriptor(), POLLIN},
                                  {state_.judge.descriptor(), POLLIN}}};
    ::poll(events.data(), events.size(), !limited() ? -1 : log_rests ? 1 : milliseconds_to_next_sample());
    const auto& [child, server, log, call, order] = events;
    if (child.revents != 0) reap();
    if (server.revents != 0) hear_server();
    if (log.revents != 0) log_was_drained_ = !errors_->drain();
    if (call.revents != 0) supervise_call();
    if (order.revents != 0) handle_order(state_.next_order());
    if (limited() && !report_ && !tree().exit_info().status && Clock::now() >= next_sample_) sample();
  }

  void hear_server() {
    const bool was_served = served();
    report_ = state_.warm->receive();
    if (served() && !was_served) meter_.note_server(tree().root());
  }

  void reap() {
    signalfd_siginfo unused;
    if (::read(state_.child_signals.get(), &unused, sizeof unused) > 0) tree().reap();
  }

  void supervise_call() {
    const Denial denial = state_.supervisor.decide(request_);
    if (denial != Denial::none) run_report_.denial = denial;
  }

  void handle_order(const Message& order) {
    if (order.kind == MessageKind::stop || order.kind == MessageKind::quit)
      cut_short_ = cut_short_.value_or(Ending::stopped);
    if (order.kind == MessageKind::pin) pin(decode<cpu_set_t>(order.body));
    if (order.kind == MessageKind::probe) report_progress();
  }

  void pin(const cpu_set_t& cores) const {
    for (const pid_t process : session_members()) {
      for (const Task& thread : read_threads(process)) {
        state_.bypass.call(SYS_sched_setaffinity, thread.id, sizeof cores, &cores);
      }
    }
  }

  void report_progress() {
    sample();
    tree().reap();
    // A run that is over is not asleep: its outcome is on the way.
    const bool over = cut_short_ || tree().exit_info().status;
    const bool busy = meter_.busy() || over;
    const bool waiting = !busy && std::ranges::any_of(session_members(), may_wait_for_stream);
    state_.judge.send(MessageKind::progress, encode(Progress{meter_.cpu_time(), busy, waiting}));
  }

  ByteSize output_size() const {
    struct stat status {};
    if (output_) ::fstat(output_.get(), &status);
    return {static_cast<std::uint64_t>(status.st_size)};
  }

  void sample() {
    if (cut_short_) return;
    cut_short_ = meter_.sample(tree().exit_info().cpu_time);
    // A server may need longer to start than a search allows one small input.
    constexpr Duration time_to_start = std::chrono::seconds(5);
    if (cut_short_ == Ending::cpu_limit && request_.warm && !served() && meter_.cpu_time() < time_to_start)
      cut_short_.reset();
    // Some runtimes ignore the signal for a file that is too large, and carry on.
    if (output_size() > request_.limits.output) cut_short_ = Ending::output_limit;
    next_sample_ = Clock::now() + Meter::period;
  }

  // Ends what is left of the run and fills in the outcome.
  void finish() {
    const Duration server_time = meter_.server_time();
    const bool server_stays = report_ && !report_->leftovers && !tree().exit_info().status;
    if (!server_stays && tree().end() > request_.limits.processes && !cut_short_ && limited()) {
      cut_short_ = Ending::process_limit;
    }
    run_report_.warm = served();
    run_report_.lost = served() && !report_ && !cut_short_;
    // The figures of a server cover all its runs, so they say nothing of this one.
    const ExitInfo exit_info = report_ ? report_->exit_info : served() ? ExitInfo{} : tree().exit_info();
    if (!server_stays) state_.clear();

    run_report_.cpu_time = std::max({exit_info.cpu_time, meter_.cpu_time(), server_time});
    run_report_.peak_memory = std::max(exit_info.peak_memory, meter_.peak_memory());
    run_report_.deep_stack = meter_.saw_deep_stack();

    if (errors_) run_report_.errors = errors_->finish();
    const int status = exit_info.status.value_or(0);
    run_report_.ending = ending_of(status);
    run_report_.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  }

  Ending ending_of(int status) const {
    const Limits& limits = request_.limits;
    if (limited()) {
      const bool wrote_too_much = WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ;
      if (run_report_.peak_memory > limits.memory) return Ending::memory_limit;
      if (output_size() > limits.output || wrote_too_much) return Ending::output_limit;
      if (run_report_.cpu_time > limits.cpu_time) return Ending::cpu_limit;
    }
    return cut_short_.value_or(WIFSIGNALED(status) ? Ending::signalled : Ending::exited);
  }

  LauncherState& state_;
  Request request_;
  std::vector<Descriptor> given_;
  Descriptor output_;
  Meter meter_;
  std::optional<ErrorLog> errors_;

  Clock::time_point start_ = Clock::now();
  Clock::time_point next_sample_ = start_ + Meter::period;
  bool log_was_drained_ = false;
  std::optional<Ending> cut_short_;
  std::optional<WarmLink::Report> report_;
  RunReport run_report_;
};

}  // namespace

RunReport monitor_run(LauncherState& state, Message order) {
  return RunMonitor(state, std::move(order)).run();
}

}  // namespace judge::process
