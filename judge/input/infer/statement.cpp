#include "input/infer/statement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "input/infer/lost_scripts.hpp"
#include "input/infer/markup.hpp"

namespace judge::input::infer {
namespace {

constexpr std::size_t most_prose_bytes = 128 << 10;

enum class Part { story, input, constraints, output, notes, examples, sample_input, sample_output, other };

constexpr std::pair<std::string_view, Part> headings[] = {
    {"problem statement|description|statement|problem|task|legend", Part::story},
    {"input|inputs|input format|input specification|inputfile|input data|input and output|interaction",
     Part::input},
    {"constraints|constraint|limits|input constraints", Part::constraints},
    {"output|output format|output specification|outputfile|output data", Part::output},
    {"note|notes|notice|explanation|hint", Part::notes},
    {"example|examples|sample|samples|sample tests", Part::examples},
    {"sample input|example input|input example|sample input sample output", Part::sample_input},
    {"sample output|example output|output example", Part::sample_output},
    {"solutions|solution|editorial|follow up|related topics|similar questions", Part::other}};

// "### Sample Input 2 Copy" is "sample input".
std::string heading_key(std::string_view line) {
  if (line.size() > 60 || line.find_first_of(".,=$`") != std::string_view::npos) return "";
  std::string letters = replace_all(to_lower(line), "copy", "");
  for (const std::string_view command : {"\\subsection", "\\section"})
    letters = replace_all(letters, command, "");
  std::replace_if(
      letters.begin(), letters.end(), [](char byte) { return !is_letter(byte); }, ' ');
  const std::vector<std::string_view> words = split_words(letters);
  return join({words.begin(), words.end()}, " ");
}

/// Sorts the lines of a page into sections and samples.
class Sections {
 public:
  explicit Sections(const std::vector<PageLine>& lines) {
    for (const PageLine& line : lines) {
      if (!read_arguments(line) && !read_heading(line)) read_text(line);
    }
    std::erase_if(samples, [](const std::string& sample) { return trim(sample).empty(); });
  }

  std::string prose[5];  ///< By Section.
  std::vector<std::string> samples;
  bool has_arguments = false;

 private:
  // Input: nums = [1,2], k = 3
  bool read_arguments(const PageLine& line) {
    std::string text = replace_all(trim(line.text), "**", "");
    text.erase(0, text.find_first_not_of("> "));
    if (has_arguments && (text.starts_with("Output") || text.starts_with("Explanation"))) {
      part_ = Part::examples;
      return true;
    }
    if (!text.starts_with("Input:") || text.find('=') == std::string::npos) return false;
    has_arguments = true;
    start_sample();
    samples.back() = replace_all(text.substr(6), "`", "") + "\n";
    return true;
  }

  void start_sample() {
    part_ = Part::sample_input;
    samples.emplace_back();
    is_sample_verbatim_ = false;
    saw_examples_ = true;
  }

  bool read_heading(const PageLine& line) {
    const std::string key = line.is_verbatim ? "" : heading_key(line.text);
    const bool is_marked = trim(line.text).starts_with('#');
    if (part_ == Part::sample_input && !is_marked && !key.ends_with("output") && !key.ends_with("input"))
      return false;
    // The head of a Codeforces page says "input" and "standard input".
    if (is_one_of(key, "standard input|standard output|stdin|stdout") && !saw_examples_) {
      part_ = Part::story;
      saw_output_ = false;
      return true;
    }
    const auto* heading = std::find_if(std::begin(headings), std::end(headings),
                                       [&](const auto& known) { return is_one_of(key, known.first); });
    // Scoring, say, or a misspelt "Output".
    const bool ends_section = line.text.starts_with("# ") || line.text.starts_with("## ") ||
                              key.starts_with("partial score") || key == "scoring";
    if (heading == std::end(headings) && ends_section && !key.empty() &&
        (part_ == Part::input || part_ == Part::constraints)) {
      part_ = key.find("constraint") != std::string::npos ? Part::constraints
              : key.find("input") != std::string::npos    ? part_
                                                          : Part::notes;
      return true;
    }
    if (heading == std::end(headings)) return false;
    Part next = heading->second;
    const bool is_in_samples =
        (saw_examples_ && (saw_output_ || !is_marked)) || (saw_output_ && !is_marked && !is_new_);
    if (next == Part::input && is_in_samples) next = Part::sample_input;
    if (next == Part::output && (part_ == Part::sample_input || is_in_samples) && !is_new_)
      next = Part::sample_output;
    if (next == Part::output && part_ == Part::sample_input) next = Part::sample_output;
    // In a table, both headings come before the input.
    if (next == Part::sample_output && part_ == Part::sample_input && trim(samples.back()).empty() &&
        !is_marked)
      return true;
    if (next == Part::sample_input) start_sample();
    if (next == Part::input || next == Part::output) prose[static_cast<int>(next)].clear();
    saw_examples_ |= next == Part::examples;
    saw_output_ |= next == Part::output;
    is_new_ = next == Part::input || next == Part::output;
    part_ = next;
    return true;
  }

  void read_text(const PageLine& line) {
    const std::string_view text = trim(line.text);
    is_new_ &= text.empty();
    if (part_ == Part::sample_input) return read_sample_line(line);
    if (part_ > Part::notes || text.starts_with('%')) return;
    if (part_ == Part::constraints && heading_key(text.substr(0, 12)).starts_with("follow")) {
      part_ = Part::other;
      return;
    }
    if (has_arguments && part_ == Part::constraints && heading_key(text.substr(0, 7)).starts_with("note"))
      part_ = Part::notes;
    // A nested list may start on the line of its heading.
    prose[static_cast<int>(part_)]
        .append(line.is_verbatim ? "> " : "")
        .append(replace_all(line.text, "-   - ", "\n- "))
        .append("\n");
  }

  void read_sample_line(const PageLine& line) {
    std::string& sample = samples.back();
    if (line.is_verbatim && !is_sample_verbatim_ && !has_arguments) sample.clear();
    is_sample_verbatim_ |= line.is_verbatim;
    const bool is_blank = trim(line.text).empty();
    if (!line.is_verbatim && (is_blank || is_sample_verbatim_) && !sample.empty()) {
      // One empty line may be part of a sample.
      if (!is_blank || !is_sample_verbatim_ || ++blanks_ > 1) part_ = Part::sample_output;
    } else if (!is_blank && trim(line.text) != "Copy") {
      sample.append(line.text).append("\n");
      blanks_ = 0;
    }
  }

  Part part_ = Part::story;
  bool saw_output_ = false;
  bool saw_examples_ = false;
  bool is_new_ = false;  ///< Nothing has followed the last heading.
  bool is_sample_verbatim_ = false;
  int blanks_ = 0;
};

bool is_template_line(Words words) {
  // A copy from a browser does not tell a name such as "pos" from a word.
  const bool may_have_words = !words.empty() && words.size() < 8 && words.front().is_name() &&
                              !has_any(words, ".|:|,|is|are|and|of|the");
  return !words.empty() && std::none_of(words.begin(), words.end(), [&](const Word& word) {
    return word.is_comparison() ||
           (word.kind == Word::Kind::english && word.text.size() > (may_have_words ? 5 : 2));
  });
}

// Takes off the marks of a quotation, a list item or a heading, and says whether there were any.
bool strip_marks(std::string_view& line) {
  const std::size_t size = line.size();
  while (line.starts_with("- ") || line.starts_with("* ") || line.starts_with('>') || line.starts_with('#') ||
         line.starts_with("• ")) {
    line = trim(line.substr(line.starts_with("•") ? 3 : 1));
  }
  if (line.size() > 3 && is_digit(line[0]) && line.substr(1, 2) == ". ") line.remove_prefix(3);
  return line.size() != size;
}

void add_sentences(Statement& statement, Section section, const std::string& paragraph) {
  const std::vector<Word> words = words_of(paragraph);
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    depth = std::max(0, depth + (words[at].is("(") ? 1 : words[at].is(")") ? -1 : 0));
    const bool is_last = at + 1 == words.size();
    const bool is_stop = words[at].is(".|?") &&
                         (!words[at].follows_space || (at > 0 && words[at - 1].formula != 0)) &&
                         (is_last || (words[at + 1].follows_space && depth == 0));
    if (!is_last && !is_stop) continue;
    const std::size_t from = words[start].offset;
    const std::size_t to = is_last ? paragraph.size() : words[at].offset + 1;
    const std::string text = replace_all(paragraph.substr(from, to - from), "$", "");
    const std::vector<std::string_view> pieces = split_words(text);
    const Words own = Words(words).subspan(start, at - start + (is_stop ? 0 : 1));
    if (!own.empty())
      statement.sentences.push_back(
          {section, join({pieces.begin(), pieces.end()}, " "), {own.begin(), own.end()}});
    start = at + 1;
  }
}

void add_section(Statement& statement, Section section, const std::string& prose) {
  std::string paragraph;
  bool in_template = false;
  bool expects_template = false;
  for (std::string_view line : split_lines(prose)) {
    line = trim(line);
    const bool is_quoted = line.starts_with('>');
    const bool is_marked = strip_marks(line);
    const bool may_be_template =
        section == Section::input && (is_quoted || ((expects_template || in_template) && !is_marked));
    std::vector<Word> words = may_be_template ? words_of(line) : std::vector<Word>();
    const bool is_template = is_template_line(words);
    if (is_marked || is_template || line.empty() || section == Section::constraints) {
      add_sentences(statement, section, paragraph);
      paragraph.clear();
    }
    if (line.empty()) {
      in_template &= is_quoted;
      continue;
    }
    if (is_template) {
      if (!in_template) statement.templates.emplace_back();
      statement.templates.back().push_back(std::move(words));
    } else {
      paragraph.append(line).append(" ");
    }
    in_template = is_template;
    expects_template = !is_template && line.find(" form") != std::string_view::npos;
  }
  add_sentences(statement, section, paragraph);
}

std::vector<std::string> parameters_of(const Statement& statement) {
  constexpr std::size_t most_parameters = 20;
  std::vector<std::string> names;
  std::string_view rest = statement.has_arguments && !statement.samples.empty()
                              ? std::string_view(statement.samples.front())
                              : "";
  for (std::size_t sign = 0;
       (sign = rest.find('=')) != std::string_view::npos && names.size() < most_parameters;
       rest.remove_prefix(sign + 1)) {
    const std::string_view before = trim(rest.substr(0, sign));
    if (const std::string_view name = before.substr(before.find_last_of(", \n") + 1); !name.empty())
      names.emplace_back(name);
  }
  return names;
}

// Without $...$, a longer name shows itself by standing in a formula somewhere.
void mark_long_names(Statement& statement) {
  std::set<std::string> names;
  for (const Sentence& sentence : statement.sentences) {
    const Words words = sentence.words;
    for (std::size_t at = 0; at < words.size(); ++at) {
      const bool follows_bound =
          at > 1 && words[at - 1].is("<|<=") && words[at - 2].kind == Word::Kind::number;
      const bool starts_formula =
          at + 1 < words.size() && (words[at + 1].is_comparison() || words[at + 1].is(".length|.val"));
      const bool is_sum = at > 0 && words[at - 1].is("*|+");
      if ((follows_bound || starts_formula || is_sum) && words[at].formula == 0) names.insert(words[at].text);
    }
  }
  for (const std::string& name : parameters_of(statement)) names.insert(replace_all(name, "_", ""));
  for (Sentence& sentence : statement.sentences) {
    for (Word& word : sentence.words) {
      if (word.kind == Word::Kind::english && names.contains(word.text) &&
          !word.is("a|the|of|min|max|abs|sum|frac|and|or|is|length"))
        word.kind = Word::Kind::name;
    }
  }
}

}  // namespace

Statement read_statement(std::string_view page) {
  Sections sections(page_lines(page));
  Statement statement{.samples = std::move(sections.samples), .has_arguments = sections.has_arguments};
  const std::vector<std::string> parameters = parameters_of(statement);
  std::size_t size = 0;
  std::string whole;
  bool has_scripts = false;
  for (int section = 0; section <= static_cast<int>(Section::notes); ++section) {
    size += sections.prose[section].size();
    if (size > most_prose_bytes) {
      throw Error(
          fmt::format("the statement has over {} KiB of text, too much to read", most_prose_bytes >> 10),
          "give the statement of one problem, or only its Input and Constraints");
    }
    // Around a function, code is where the formulas are.
    std::string& text = sections.prose[section];
    for (const std::string& name : parameters) text = replace_all(text, name, replace_all(name, "_", ""));
    const std::string prose = plain_prose(statement.has_arguments ? replace_all(text, "`", "$") : text);
    has_scripts |= prose.find_first_of(statement.has_arguments ? "^" : "^$") != std::string::npos ||
                   prose.find("_{") != std::string::npos;
    whole += prose;
    add_section(statement, static_cast<Section>(section), prose);
  }
  if (!has_scripts) {
    for (Sentence& sentence : statement.sentences) restore_scripts(statement, sentence, whole);
  }
  mark_long_names(statement);
  return statement;
}

}  // namespace judge::input::infer
