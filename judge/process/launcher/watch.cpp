#include "process/launcher/watch.hpp"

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

class Watch {
 public:
  Watch(Stage& stage, Message order)
      : stage_(stage),
        request_(decode<Request>(order.body)),
        given_(std::move(order.descriptors)),
        meter_(request_.limits) {}

  Outcome run() {
    if (const int error = start()) return {.ending = Ending::not_started, .code = error};
    while (!cut_short_ && !report_ && !tree().remains().status) attend();
    outcome_.wall_time = time_since(start_);
    settle();
    return std::move(outcome_);
  }

 private:
  Tree& tree() { return *stage_.tree; }
  bool limited() const { return stage_.mode != Mode::attached; }
  bool served() const { return stage_.warm && stage_.warm->serving(); }

  int start() {
    const Streams streams = {given_.at(0).get(), given_.at(1).get(),
                             given_.size() > 2 ? given_[2].get() : errors_.emplace().write_end()};
    const int error = stage_.start(request_, streams);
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
  void attend() {
    // Waking a reader for every few bytes would be charged to the program, so the log is left to fill up.
    const bool log_rests = std::exchange(log_was_drained_, false);
    std::array<pollfd, 5> events{{{stage_.child_signals.get(), POLLIN},
                                  {stage_.warm ? stage_.warm->descriptor() : -1, POLLIN},
                                  {errors_ && !log_rests ? errors_->read_end() : -1, POLLIN},
                                  {stage_.mediator.descriptor(), POLLIN},
                                  {stage_.judge.descriptor(), POLLIN}}};
    ::poll(events.data(), events.size(), !limited() ? -1 : log_rests ? 1 : milliseconds_to_next_sample());
    const auto& [child, server, log, call, order] = events;
    if (child.revents != 0) reap();
    if (server.revents != 0) report_ = stage_.warm->receive();
    if (log.revents != 0) log_was_drained_ = !errors_->drain();
    if (call.revents != 0) mediate();
    if (order.revents != 0) obey(stage_.next_order());
    if (limited() && !report_ && !tree().remains().status && Clock::now() >= next_sample_) sample();
  }

  void reap() {
    signalfd_siginfo unused;
    if (::read(stage_.child_signals.get(), &unused, sizeof unused) > 0) tree().reap();
  }

  void mediate() {
    const Denial denial = stage_.mediator.decide(request_);
    if (denial != Denial::none) outcome_.denial = denial;
  }

  void obey(const Message& order) {
    if (order.topic == Topic::stop || order.topic == Topic::quit)
      cut_short_ = cut_short_.value_or(Ending::stopped);
    if (order.topic == Topic::pin) pin(decode<cpu_set_t>(order.body));
    if (order.topic == Topic::probe) report_progress();
  }

  void pin(const cpu_set_t& cores) const {
    for (const pid_t process : session_members()) {
      for (const Task& thread : read_threads(process)) {
        stage_.pass.call(SYS_sched_setaffinity, thread.id, sizeof cores, &cores);
      }
    }
  }

  void report_progress() {
    sample();
    tree().reap();
    // A run that is over is not asleep: its outcome is on the way.
    const bool over = cut_short_ || tree().remains().status;
    stage_.judge.send(Topic::progress, encode(Progress{meter_.cpu_time(), meter_.busy() || over}));
  }

  ByteSize output_size() const {
    struct stat status {};
    if (output_) ::fstat(output_.get(), &status);
    return {static_cast<std::uint64_t>(status.st_size)};
  }

  void sample() {
    if (cut_short_) return;
    cut_short_ = meter_.sample(tree().remains().cpu_time, served() ? tree().root() : 0);
    // Some runtimes ignore the signal for a file that is too large, and carry on.
    if (output_size() > request_.limits.output) cut_short_ = Ending::output_limit;
    next_sample_ = Clock::now() + Meter::period;
  }

  // Ends what is left of the run and fills in the outcome.
  void settle() {
    const bool server_stays = report_ && !report_->leftovers && !tree().remains().status;
    if (!server_stays && tree().end() > request_.limits.processes && !cut_short_ && limited()) {
      cut_short_ = Ending::process_limit;
    }
    outcome_.warm = served();
    outcome_.lost = served() && !report_ && !cut_short_;
    // The figures of a server cover all its runs, so they say nothing of this one.
    const Remains remains = report_ ? report_->remains : served() ? Remains{} : tree().remains();
    if (!server_stays) stage_.clear();

    outcome_.cpu_time = std::max(remains.cpu_time, meter_.cpu_time());
    outcome_.peak_memory = std::max(remains.peak_memory, meter_.peak_memory());
    outcome_.deep_stack = meter_.saw_deep_stack();

    if (errors_) outcome_.errors = errors_->finish();
    const int status = remains.status.value_or(0);
    outcome_.ending = ending_of(status);
    outcome_.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  }

  Ending ending_of(int status) const {
    const Limits& limits = request_.limits;
    if (limited()) {
      const bool wrote_too_much = WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ;
      if (outcome_.peak_memory > limits.memory) return Ending::memory_limit;
      if (output_size() > limits.output || wrote_too_much) return Ending::output_limit;
      if (outcome_.cpu_time > limits.cpu_time) return Ending::cpu_limit;
    }
    return cut_short_.value_or(WIFSIGNALED(status) ? Ending::signalled : Ending::exited);
  }

  Stage& stage_;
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
  Outcome outcome_;
};

}  // namespace

Outcome watch_run(Stage& stage, Message order) { return Watch(stage, std::move(order)).run(); }

}  // namespace judge::process
