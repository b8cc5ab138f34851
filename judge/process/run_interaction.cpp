#include "process/run_interaction.hpp"

#include <algorithm>
#include <array>

#include "process/dialogue.hpp"
#include "process/idle_clock.hpp"
#include "process/pinned_thread.hpp"
#include "process/relay.hpp"
#include "process/translate.hpp"

namespace judge::process {
namespace {

using namespace std::chrono_literals;

constexpr Duration usual_look = 40ms;
constexpr Duration close_look = 4ms;  // While a side is being kept from the end of its input.
constexpr Duration longest_withholding = 5s;
constexpr std::uint64_t turns_before_pinning = 500;
constexpr Duration allowance_per_message = 4ms;
constexpr std::uint64_t most_discarded_bytes = 1 << 20;  // Of an interactor whose solution has gone.

/// One of the two programs.
struct Participant {
  Participant(Side which, const Command& given, const Limits& allowed, LauncherPool& pool)
      : side(which),
        command(given),
        limits(allowed),
        request(pool.prepare(command, limits)),
        launcher(pool.launcher_for(mode_of(command), request)),
        clock(limits) {
    request.limits.wall_time = 24h;  // Only this file knows whom a side is waiting for.
  }

  void stop(Ending why) {
    if (result || stopped_as) return;
    stopped_as = why;
    launcher.stop();
  }

  void finish() {
    result = result_of(launcher.finish(), command);
    if (result->ending == Ending::stopped) result->ending = stopped_as.value_or(Ending::stopped);
    result->files = collect_files(request.folder, command.collect);
    progress.busy = false;
  }

  Side side;
  const Command& command;
  const Limits& limits;
  Request request;
  Launcher& launcher;
  IdleClock clock;
  Relay relay;  ///< From this side to the other.
  Progress progress;
  int looks_asleep = 0;   ///< In a row, since a side last fell silent.
  int looks_waiting = 0;  ///< The same, for those at which it may have been waiting for the other side.
  std::optional<Clock::time_point> silent_since;
  std::optional<Ending> stopped_as;
  std::optional<Result> result;
};

class InteractionRun {
 public:
  InteractionRun(const Interaction& interaction, LauncherPool& solution_pool, LauncherPool& interactor_pool,
                 const Cancellation& cancellation)
      : accepting_codes_(interaction.accepting_codes),
        cancellation_(cancellation),
        solution_(Side::solution, interaction.solution, interaction.solution_limits, solution_pool),
        interactor_(Side::interactor, interaction.interactor, interaction.interactor_limits,
                    interactor_pool) {}

  InteractionResult run() {
    start(interactor_);
    start(solution_);
    while (!solution_.result || !interactor_.result) handle_events();
    for (Participant* participant : {&solution_, &interactor_}) {
      while (hear(*participant)) {
      }
    }
    if (solution_wrote_too_much() && solution_.result->ending != Ending::memory_limit) {
      solution_.result->ending = Ending::output_limit;
    }
    return {.solution = std::move(*solution_.result),
            .interactor = std::move(*interactor_.result),
            .first = first_,
            .dialogue = dialogue_.utterances(),
            .dialogue_clipped = dialogue_.clipped(),
            .undelivered = std::move(undelivered_),
            .last_silence = last_silence_};
  }

 private:
  Participant& other(const Participant& participant) {
    return participant.side == Side::solution ? interactor_ : solution_;
  }

  bool solution_wrote_too_much() const { return solution_.relay.heard() > solution_.limits.output.bytes; }

  void start(Participant& participant) {
    const Descriptor output = participant.relay.take_speaker_end();
    participant.launcher.start(participant.request,
                               std::array{other(participant).relay.listener_end(), output.get()});
  }

  void handle_events() {
    const auto end_of = [](const Participant& participant) {
      return pollfd{participant.result ? -1 : participant.launcher.descriptor(), POLLIN};
    };
    std::array<pollfd, 5> events{solution_.relay.event(), interactor_.relay.event(), end_of(solution_),
                                 end_of(interactor_), pollfd{cancellation_.descriptor(), POLLIN}};
    const bool withholding = withholds_end(solution_) || withholds_end(interactor_);
    const Duration left = (withholding ? close_look : usual_look) - time_since(last_look_);
    ::poll(events.data(), events.size(), std::max(0, static_cast<int>((left + 1ms) / 1ms)));
    cancellation_.throw_if_requested();

    if (events[0].revents != 0) hear(solution_);
    if (events[1].revents != 0) hear(interactor_);
    if (events[2].revents != 0) note_end(solution_);
    if (events[3].revents != 0) note_end(interactor_);
    if (left <= Duration::zero()) look();
    for (Participant* participant : {&solution_, &interactor_}) {
      if (withholds_end(*participant) && may_reveal_end(*participant)) participant->relay.hang_up();
    }
  }

  bool hear(Participant& speaker) {
    const std::string_view news = speaker.relay.pump();
    if (news.empty()) return false;
    ++messages_;
    if (std::exchange(last_speaker_, speaker.side) != speaker.side && ++turns_ == turns_before_pinning)
      share_one_core();
    last_message_ = Clock::now();
    if (!speaker.relay.hung_up()) {
      dialogue_.add(speaker.side, news);
    } else if (speaker.side == Side::interactor && undelivered_.empty()) {
      undelivered_ = news.substr(0, Dialogue::kept_bytes);
    }
    if (solution_wrote_too_much()) solution_.stop(Ending::output_limit);
    if (interactor_.relay.discarded() > most_discarded_bytes) interactor_.stop(Ending::stopped);
    return true;
  }

  // Waking a process on another core costs the waker many times what a switch on its own core does. Sides
  // that take turns lose nothing by sharing a core, and the solution is spared that charge.
  void share_one_core() {
    const cpu_set_t& core = pinned_.emplace().core();
    solution_.launcher.pin(core);
    interactor_.launcher.pin(core);
  }

  void note_end(Participant& participant) {
    participant.finish();
    const Result& result = *participant.result;
    if (participant.side == Side::interactor) {
      const bool on_its_own = !solution_.relay.hung_up() && !participant.stopped_as;
      first_ = on_its_own || !solution_.result ? Side::interactor : Side::solution;
      const bool accepts = result.ending == Ending::exited &&
                           std::count(accepting_codes_.begin(), accepting_codes_.end(), result.exit_code) > 0;
      if (!accepts) solution_.stop(Ending::stopped);
    } else {
      last_silence_ = time_since(last_message_);
    }
    other(participant).relay.lose_listener();
  }

  static bool withholds_end(const Participant& speaker) {
    return speaker.relay.exhausted() && !speaker.relay.hung_up();
  }

  // Whether the other side may now learn that this one will say no more.
  bool may_reveal_end(Participant& speaker) {
    if (!speaker.silent_since) {
      speaker.silent_since = Clock::now();
      solution_.looks_asleep = interactor_.looks_asleep = interactor_.looks_waiting = 0;
    }
    const bool overdue = time_since(*speaker.silent_since) > longest_withholding;
    // A program that is ending closes its output a moment before it is gone. One that sleeps on meant it.
    if (!speaker.result) return !speaker.stopped_as && (speaker.looks_asleep >= 25 || overdue);
    if (speaker.side == Side::interactor) return !solution_.stopped_as;
    // After a failure, the interactor first finishes with what it has: it may reject that by itself.
    return speaker.result->succeeded() || interactor_.looks_waiting >= 3 || overdue;
  }

  void look() {
    last_look_ = Clock::now();
    for (Participant* participant : {&solution_, &interactor_}) {
      if (participant->result) continue;

      participant->progress = participant->launcher.probe();
      participant->looks_asleep = participant->progress.busy ? 0 : participant->looks_asleep + 1;
      participant->looks_waiting = participant->progress.waiting ? participant->looks_waiting + 1 : 0;
      if (participant->launcher.finished()) note_end(*participant);
    }
    const int messages = std::exchange(messages_, 0);
    // Both sleep while a message is on its way, so a lively dialogue is not idleness.
    const Duration most = 2 * usual_look - messages * allowance_per_message;
    // On a loaded machine a message can also wait long for this thread to pass it on.
    std::array<pollfd, 2> relays{solution_.relay.event(), interactor_.relay.event()};
    const bool asleep = !solution_.progress.busy && !interactor_.progress.busy &&
                        ::poll(relays.data(), relays.size(), 0) <= 0;
    const bool interactor_pauses =
        asleep && messages == 0 && !interactor_.result && !interactor_.progress.waiting;
    Participant& charged = solution_.result || interactor_pauses ? interactor_ : solution_;
    if (charged.side == Side::solution) interactor_.clock = IdleClock(interactor_.limits);
    charged.clock.advance(asleep, most);
    if (charged.clock.expired(charged.progress.cpu_time)) charged.stop(Ending::idle);
  }

  const std::vector<int>& accepting_codes_;
  const Cancellation& cancellation_;
  Participant solution_;
  Participant interactor_;
  Dialogue dialogue_;
  Side first_ = Side::solution;
  Side last_speaker_ = Side::solution;
  std::uint64_t turns_ = 0;
  std::optional<PinnedThread> pinned_;
  Clock::time_point last_look_ = Clock::now();
  Clock::time_point last_message_ = last_look_;
  Duration last_silence_{};
  std::string undelivered_;
  int messages_ = 0;  ///< Since the last look.
};

}  // namespace

InteractionResult run_interaction(const Interaction& interaction, LauncherPool& solution_pool,
                                  LauncherPool& interactor_pool, const Cancellation& cancellation) {
  return InteractionRun(interaction, solution_pool, interactor_pool, cancellation).run();
}

}  // namespace judge::process
