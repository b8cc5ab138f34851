#include "input/infer/infer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "input/description.hpp"
#include "input/infer/formula.hpp"
#include "input/infer/layout.hpp"
#include "input/infer/shape_search.hpp"
#include "input/infer/write.hpp"

namespace judge::input {
namespace infer {
namespace {

constexpr std::size_t most_statement_bytes = 8 << 20;
constexpr std::size_t most_quoted_sentences = 80;
constexpr std::size_t longest_quotation = 400;
constexpr std::size_t most_checks = 150;
constexpr std::string_view by_hand = "write the description yourself, and pass it with --input-format";

class Drafter {
 public:
  explicit Drafter(const Evidence& evidence)
      : statement_(read_statement(evidence.statement)), samples_(evidence.samples) {
    // A function's cases may also be whole programs' inputs, which its examples then say nothing about.
    const bool takes_examples = samples_.empty() || statement_.has_arguments == evidence.has_arguments;
    for (std::size_t index = 0; takes_examples && index < statement_.samples.size(); ++index) {
      const auto is_it = [&](const Sample& known) {
        return known.text.size() < 2 * statement_.samples[index].size() + 9 &&
               split_words(known.text) == split_words(statement_.samples[index]);
      };
      if (std::none_of(samples_.begin(), samples_.end(), is_it))
        samples_.push_back({fmt::format("sample {} of the statement", index + 1), statement_.samples[index]});
    }
    statement_.has_arguments = evidence.samples.empty() ? statement_.has_arguments : evidence.has_arguments;
    // Small ones refute a wrong idea soonest.
    std::stable_sort(samples_.begin(), samples_.end(), [](const Sample& one, const Sample& other) {
      return one.text.size() < other.text.size();
    });
  }

  Draft draft() {
    find_shape();
    seen_ = observe(shape_, lines_);
    settle_types(shape_, seen_, {}, statement_);
    Claims claims = read_claims(statement_, shape_);
    settle_types(shape_, seen_, claims, statement_);
    const Facts stated = facts_of(claims, shape_, seen_, statement_);
    unread_.insert(claims.unread.begin(), claims.unread.end());
    keep_true_facts(stated);
    keep_guesses();
    return finish();
  }

 private:
  void split_samples() {
    lines_.reserve(samples_.size());
    for (const Sample& sample : samples_) lines_.emplace_back(sample.text);
  }

  void find_shape() {
    if (statement_.has_arguments) return take_arguments();
    split_samples();
    std::vector<Shape> shapes = shapes_of_templates(statement_);
    shapes.push_back(shape_of_prose(statement_));
    for (std::size_t index = shapes.size(); index-- > 0;) {
      auto with_forms = with_query_forms(shapes[index], statement_);
      if (with_forms)
        shapes.insert(shapes.begin() + static_cast<std::ptrdiff_t>(index), std::move(*with_forms));
    }
    const auto fitted = fit_shape(shapes, lines_);
    shape_ = fitted ? fitted->shape : shape_of_samples();
    if (!fitted) copy_names(shapes.front(), shape_);
    if (fitted && fitted->is_as_stated) return;
    const auto on_input = std::find_if(statement_.sentences.begin(), statement_.sentences.end(),
                                       [](const Sentence& one) { return one.section == Section::input; });
    for (auto one = on_input; one != statement_.sentences.end() && one->section == Section::input; ++one) {
      if (one == on_input || has_any(one->words, "line|lines|format"))
        unread_.insert(static_cast<int>(one - statement_.sentences.begin()));
    }
    is_shape_guessed_ = true;
  }

  void take_arguments() {
    std::vector<std::string> examples;
    examples.reserve(samples_.size());
    for (const Sample& sample : samples_) examples.push_back(sample.text);
    ArgumentLayout layout = layout_of_arguments(statement_, examples);
    shape_ = std::move(layout.shape);
    argument_lines_ = std::move(layout.samples);
    for (std::size_t index = 0; index < samples_.size(); ++index) {
      samples_[index].text = replace_all(argument_lines_[index], empty_text, "");
      lines_.emplace_back(argument_lines_[index]);
    }
  }

  Shape shape_of_samples() const {
    if (samples_.empty()) {
      throw Error(statement_.sentences.empty()
                      ? "there is no statement and no sample to work out a description from"
                      : "found neither a sample nor the layout of the input in the statement",
                  "paste a sample into judge add, or give a whole statement with --statement");
    }
    ShapeSearch search = search_shape(lines_);
    if (search.shape && !search.shape->variables.empty()) return std::move(*search.shape);
    const auto& lines = lines_[search.sample].lines;
    const bool is_over = search.line >= lines.size();
    const int number = !is_over        ? static_cast<int>(lines[search.line].number)
                       : lines.empty() ? 1
                                       : static_cast<int>(lines.back().number) + 1;
    throw Error({samples_[search.sample].name, number},
                is_over ? "found no description that fits all samples: this one ends too soon"
                        : "found no description that fits all samples: this line fits none",
                std::string(by_hand), is_over ? "" : excerpt_with_caret(lines[search.line].text, 1));
  }

  std::optional<Error> objection(const Facts& facts) const {
    try {
      const Description description = Description::parse(write_draft(shape_, seen_, facts).text);
      for (const Sample& sample : samples_) {
        if (const auto violation = description.validate(sample.text, Layout::lenient)) {
          return Error({sample.name, violation->line, violation->column},
                       "found no description that fits all samples: " + violation->message,
                       std::string(by_hand), violation->excerpt);
        }
      }
      // A condition that random inputs seldom meet would leave the draft of no use.
      const bool has_condition = std::any_of(
          facts.begin(), facts.end(), [](const Fact& fact) { return fact.kind == Fact::Kind::require; });
      if (has_condition) description.generate(1, Size{3});
      return std::nullopt;
    } catch (const Error& error) {
      return Error(fmt::format("found no description for these samples: {}", error.what()),
                   std::string(by_hand));
    }
  }

  // Keeps as many as the notation can say and the samples bear out, trying them by halves.
  void keep(std::span<const Fact> facts, Facts& refused) {
    if (facts.empty()) return;
    Facts more = kept_;
    more.insert(more.end(), facts.begin(), facts.end());
    if (++checks_ <= most_checks && !objection(more)) {
      kept_ = std::move(more);
    } else if (facts.size() == 1 || checks_ > most_checks) {
      refused.insert(refused.end(), facts.begin(), facts.end());
    } else {
      keep(facts.first(facts.size() / 2), refused);
      keep(facts.subspan(facts.size() / 2), refused);
    }
  }

  void keep_true_facts(Facts facts) {
    // Bounds come first, since traits need them. The characters that one sentence gives a text are true only
    // together.
    std::stable_sort(facts.begin(), facts.end(), [](const Fact& one, const Fact& other) {
      return std::max(one.kind, Fact::Kind::upper) < std::max(other.kind, Fact::Kind::upper);
    });
    for (Fact& fact : facts) {
      for (const Fact& other : facts) {
        if (fact.kind == Fact::Kind::characters && other.kind == fact.kind &&
            other.variable == fact.variable && other.sentence == fact.sentence && !fact.is_implied &&
            &other != &fact && fact.text.size() < 1000)
          fact.text += other.text;
      }
    }
    Facts refused;
    keep(facts, refused);
    if (kept_.empty()) {
      if (auto error = objection({})) throw Error(*error);
    }
    Facts refused_again;
    for (const Fact& fact : refused) keep({&fact, 1}, refused_again);
    for (const Fact& fact : refused_again) {
      const bool is_promise = fact.kind == Fact::Kind::trait || fact.kind == Fact::Kind::graph;
      const bool is_told =
          statement_.sentences[fact.sentence].section == Section::story && !statement_.templates.empty();
      const bool is_kept = std::any_of(kept_.begin(), kept_.end(),
                                       [&](const Fact& other) { return other.text.ends_with(fact.text); });
      const bool is_story = statement_.sentences[fact.sentence].section == Section::story;
      const bool is_repeated = fact.is_aside && (is_promise ? is_kept || is_told : is_story);
      if (!is_repeated && (!fact.is_implied || fact.kind == Fact::Kind::characters))
        unread_.insert(fact.sentence);
    }
  }

  // A statement that was read in full leaves nothing to guess, but for a tree or a permutation that only its
  // story has.
  void keep_guesses() {
    const std::vector<std::string> guessed = write_draft(shape_, seen_, kept_).guessed;
    const std::vector<std::string> names = names_for(shape_);
    const bool has_doubts = is_shape_guessed_ || !unread_.empty();
    const std::vector<Sentence>& sentences = statement_.sentences;
    Facts refused;
    for (Fact& guess : guess_facts(shape_, seen_)) {
      const bool is_open = std::find(guessed.begin(), guessed.end(), names[guess.variable]) != guessed.end();
      const bool is_known = std::any_of(kept_.begin(), kept_.end(), [&](const Fact& fact) {
        return fact.variable == guess.variable && fact.kind == guess.kind &&
               (guess.text != "tree" || fact.text == "tree");
      });
      const bool is_tree = guess.kind == Fact::Kind::graph && guess.text == "tree";
      const bool is_permutation = guess.text == "permutation";
      const auto naming = std::find_if(sentences.begin(), sentences.end(), [&](const Sentence& one) {
        return one.section < Section::output &&
               has_any(one.words, is_tree ? "tree" : "permutation|permutations");
      });
      if (naming != sentences.end() && (is_tree || is_permutation))
        guess.sentence = static_cast<int>(naming - sentences.begin());
      const bool is_likely = is_tree || (is_permutation ? is_open || has_doubts || guess.sentence != none
                                                        : is_open && has_doubts);
      if (!is_known && is_likely) keep({&guess, 1}, refused);
    }
  }

  void add_checking(Draft& draft) const {
    for (const Sentence& sentence : statement_.sentences) {
      if (sentence.words.size() > most_sentence_words) continue;
      const std::string text = to_lower(sentence.text);
      for (const std::string_view phrase : {"in any case", "case-insensitive", "case insensitive",
                                            "any register", "arbitrary case", "either case"})
        draft.ignore_case |= text.find(phrase) != std::string::npos && sentence.section == Section::output;
      if (!has_any(sentence.words, "error|errors|within|precision|accuracy|differs|differ|tolerance"))
        continue;
      for (std::size_t at = 0; at < sentence.words.size() && draft.tolerance.empty(); ++at) {
        const auto term = parse_term(sentence.words, at);
        const Number value = term ? value_of(term->terms.front()).value_or(0) : 0;
        if (value > 0 && value < 0.05)
          draft.tolerance = replace_all(fmt::format("{:.0e}", static_cast<double>(value)), "e-0", "e-");
      }
    }
  }

  Draft finish() const {
    WrittenDraft written = write_draft(shape_, seen_, kept_);
    Draft draft{.description = std::move(written.text),
                .guessed = std::move(written.guessed),
                .samples = samples_.size()};
    if (is_shape_guessed_ && !statement_.sentences.empty())
      draft.description.insert(0, "# The layout is that of the samples.\n");
    if (is_shape_guessed_ && unread_.empty() && draft.guessed.empty()) draft.guessed = names_for(shape_);
    for (const auto& [digits, power] : statement_.restored_powers)
      draft.description += fmt::format("# {} was read as {}.\n", digits, power);
    std::set<std::string> quoted;
    for (const int index : unread_) {
      const std::string quotation = printable(clip(statement_.sentences[index].text, longest_quotation));
      if (!quoted.insert(quotation).second) continue;
      draft.unread.push_back(quotation);
      if (draft.unread.size() <= most_quoted_sentences)
        draft.description += fmt::format("# unread: {}\n", clip(draft.unread.back(), longest_quotation + 3));
    }
    if (quoted.size() > most_quoted_sentences)
      draft.description +=
          fmt::format("# unread: {}\n", count_of(quoted.size() - most_quoted_sentences, "more sentence"));
    add_checking(draft);
    return draft;
  }

  Statement statement_;
  std::vector<Sample> samples_;
  std::vector<std::string> argument_lines_;
  std::vector<SampleLines> lines_;
  Shape shape_;
  bool is_shape_guessed_ = false;
  Observations seen_;
  Facts kept_;
  std::size_t checks_ = 0;
  std::set<int> unread_;
};

}  // namespace
}  // namespace infer

Draft infer_description(const Evidence& evidence) {
  if (evidence.statement.size() > infer::most_statement_bytes) {
    throw Error(
        fmt::format("the statement has over {} MiB, too much to read", infer::most_statement_bytes >> 20),
        "give the statement of one problem");
  }
  std::size_t size = 0;
  for (const Sample& sample : evidence.samples) {
    size += sample.text.size();
    if (size <= most_sample_bytes) continue;
    throw Error(
        Location{sample.name},
        fmt::format("a description is worked out from at most {} MiB of inputs", most_sample_bytes >> 20),
        "give a smaller input, or the description itself with --input-format");
  }
  return infer::Drafter(evidence).draft();
}

}  // namespace judge::input
