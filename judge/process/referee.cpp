#include "process/referee.hpp"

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
constexpr std::uint64_t lively_turns = 500;
constexpr Duration allowance_per_message = 4ms;
constexpr std::uint64_t longest_monologue = 1 << 20;  // Of an interactor whose solution has gone.

/// One of the two programs.
struct Party {
  Party(Side which, const Command& given, const Limits& allowed, Bay& bay)
      : side(which),
        command(given),
        limits(allowed),
        request(bay.prepare(command, limits)),
        launcher(bay.launcher_for(mode_of(command), request)),
        clock(limits) {
    request.limits.wall_time = 24h;  // Only the referee knows whom a side is waiting for.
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
  Relay speech;  ///< From this side to the other.
  Progress progress;
  int looks_asleep = 0;  ///< In a row, since a side last fell silent.
  std::optional<Clock::time_point> silent_since;
  std::optional<Ending> stopped_as;
  std::optional<Result> result;
};

class Referee {
 public:
  Referee(const Interaction& interaction, Bay& solution_bay, Bay& interactor_bay,
          const Cancellation& cancellation)
      : accepting_codes_(interaction.accepting_codes),
        cancellation_(cancellation),
        solution_(Side::solution, interaction.solution, interaction.solution_limits, solution_bay),
        interactor_(Side::interactor, interaction.interactor, interaction.interactor_limits, interactor_bay) {
  }

  InteractionResult run() {
    start(interactor_);
    start(solution_);
    while (!solution_.result || !interactor_.result) attend();
    for (Party* party : {&solution_, &interactor_}) {
      while (hear(*party)) {
      }
    }
    if (solution_wrote_too_much() && solution_.result->ending != Ending::memory_limit) {
      solution_.result->ending = Ending::output_limit;
    }
    return {.solution = std::move(*solution_.result),
            .interactor = std::move(*interactor_.result),
            .first = first_,
            .dialogue = dialogue_.utterances(),
            .dialogue_clipped = dialogue_.clipped()};
  }

 private:
  Party& other(const Party& party) { return party.side == Side::solution ? interactor_ : solution_; }

  bool solution_wrote_too_much() const { return solution_.speech.heard() > solution_.limits.output.bytes; }

  void start(Party& party) {
    const Descriptor output = party.speech.take_speaker_end();
    party.launcher.start(party.request, std::array{other(party).speech.listener_end(), output.get()});
  }

  void attend() {
    const auto end_of = [](const Party& party) {
      return pollfd{party.result ? -1 : party.launcher.descriptor(), POLLIN};
    };
    std::array<pollfd, 5> events{solution_.speech.event(), interactor_.speech.event(), end_of(solution_),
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
    for (Party* party : {&solution_, &interactor_}) {
      if (withholds_end(*party) && may_reveal_end(*party)) party->speech.hang_up();
    }
  }

  bool hear(Party& speaker) {
    const std::string_view news = speaker.speech.pump();
    if (news.empty()) return false;
    ++messages_;
    if (std::exchange(last_speaker_, speaker.side) != speaker.side && ++turns_ == lively_turns) gather();
    dialogue_.add(speaker.side, news);
    if (solution_wrote_too_much()) solution_.stop(Ending::output_limit);
    if (interactor_.speech.discarded() > longest_monologue) interactor_.stop(Ending::stopped);
    return true;
  }

  // Waking a process on another core costs the waker many times what a switch on its own core does. Sides
  // that take turns lose nothing by sharing a core, and the solution is spared that charge.
  void gather() {
    const cpu_set_t& core = pinned_.emplace().core();
    solution_.launcher.pin(core);
    interactor_.launcher.pin(core);
  }

  void note_end(Party& party) {
    party.finish();
    const Result& result = *party.result;
    if (party.side == Side::interactor) {
      const bool on_its_own = !solution_.speech.hung_up() && !party.stopped_as;
      first_ = on_its_own || !solution_.result ? Side::interactor : Side::solution;
      const bool accepts = result.ending == Ending::exited &&
                           std::count(accepting_codes_.begin(), accepting_codes_.end(), result.exit_code) > 0;
      if (!accepts) solution_.stop(Ending::stopped);
    }
    other(party).speech.lose_listener();
  }

  static bool withholds_end(const Party& speaker) {
    return speaker.speech.exhausted() && !speaker.speech.hung_up();
  }

  // Whether the other side may now learn that this one will say no more.
  bool may_reveal_end(Party& speaker) {
    if (!speaker.silent_since) {
      speaker.silent_since = Clock::now();
      solution_.looks_asleep = interactor_.looks_asleep = 0;
    }
    const bool overdue = time_since(*speaker.silent_since) > longest_withholding;
    // A program that is ending closes its output a moment before it is gone. One that sleeps on meant it.
    if (!speaker.result) return !speaker.stopped_as && (speaker.looks_asleep >= 25 || overdue);
    if (speaker.side == Side::interactor) return !solution_.stopped_as;
    // After a failure, the interactor first finishes with what it has: it may reject that by itself.
    return speaker.result->succeeded() || interactor_.looks_asleep >= 3 || overdue;
  }

  void look() {
    last_look_ = Clock::now();
    for (Party* party : {&solution_, &interactor_}) {
      if (party->result) continue;

      party->progress = party->launcher.probe();
      party->looks_asleep = party->progress.busy ? 0 : party->looks_asleep + 1;
      if (party->launcher.finished()) note_end(*party);
    }
    // Both sleep while a message is on its way, so a lively dialogue is not idleness.
    const Duration most = 2 * usual_look - std::exchange(messages_, 0) * allowance_per_message;
    const bool asleep = !solution_.progress.busy && !interactor_.progress.busy;
    Party& charged = solution_.result ? interactor_ : solution_;
    if (!solution_.result) interactor_.clock = IdleClock(interactor_.limits);
    charged.clock.advance(asleep, most);
    if (charged.clock.expired(charged.progress.cpu_time)) charged.stop(Ending::idle);
  }

  const std::vector<int>& accepting_codes_;
  const Cancellation& cancellation_;
  Party solution_;
  Party interactor_;
  Dialogue dialogue_;
  Side first_ = Side::solution;
  Side last_speaker_ = Side::solution;
  std::uint64_t turns_ = 0;
  std::optional<PinnedThread> pinned_;
  Clock::time_point last_look_ = Clock::now();
  int messages_ = 0;  ///< Since the last look.
};

}  // namespace

InteractionResult referee(const Interaction& interaction, Bay& solution_bay, Bay& interactor_bay,
                          const Cancellation& cancellation) {
  return Referee(interaction, solution_bay, interactor_bay, cancellation).run();
}

}  // namespace judge::process
