#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "input/infer/markup.hpp"
#include "input/infer/words.hpp"

namespace judge::input::infer {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr Spelling latex_commands[] = {
    {"le|leq|leqq|leqslant", " <= "},
    {"ge|geq|geqq|geqslant", " >= "},
    {"lt", " < "},
    {"gt", " > "},
    {"ne|neq", " != "},
    {"cdot|times|ast", "*"},
    {"dots|ldots|cdots|vdots|ddots|dotsc|dotsb", "..."},
    {"lvert|rvert|vert|mid", "|"},
    {"lfloor", "("},
    {"lceil", " ceil("},
    {"rfloor|rceil", ")"},
    {"lbrace", "{"},
    {"rbrace", "}"},
    {"lbrack", "["},
    {"rbrack", "]"},
    {"frac|dfrac|tfrac", " frac"},
    {"bmod", " mod "},
    {"ell", "l"},
    {"item", "\n- "},
    {"quad|qquad|enspace|space|thinspace", " "},
    {"left|right|big|bigl|bigr|Big|displaystyle|textstyle|limits|rm|it|bf|tt|noindent|small|large", ""}};
constexpr std::string_view latex_styles =
    "mathrm|text|textrm|textit|textbf|emph|mathit|mathbf|bm|boldsymbol|operatorname|mbox|underline|textsf|"
    "mathsf";
constexpr std::string_view latex_ignored =
    "hspace|vspace|color|textcolor|begin|end|phantom|label|includegraphics";

constexpr Spelling symbol_spellings[] = {{"≤", "<="},
                                         {"≦", "<="},
                                         {"⩽", "<="},
                                         {"≥", ">="},
                                         {"≧", ">="},
                                         {"⩾", ">="},
                                         {"≠", "!="},
                                         {"＜", "<"},
                                         {"×", "*"},
                                         {"·", "*"},
                                         {"⋅", "*"},
                                         {"∗", "*"},
                                         {"−", "-"},
                                         {"—", " -- "},
                                         {" – ", " -- "},
                                         {"–", "-"},
                                         {"…", "..."},
                                         {"⋯", "..."},
                                         {"⋮", "..."},
                                         {"∣", "|"},
                                         {"∑", " sum "},
                                         {"∈", " in "},
                                         {"⌊", "("},
                                         {"⌈", " ceil("},
                                         {"⌉", ")"},
                                         {"⌋", ")"},
                                         {"“", "\""},
                                         {"”", "\""},
                                         {"«", "\""},
                                         {"»", "\""},
                                         {"‘", "'"},
                                         {"’", "'"},
                                         {"\u00a0", " "},
                                         {"\u2009", " "},
                                         {"\u2005", " "},
                                         {"\u2006", " "},
                                         {"\u202f", " "},
                                         {"\u3000", " "},
                                         {"\u200b", ""},
                                         {"\u2061", ""},
                                         {"\t", " "},
                                         {"，", ", "},
                                         {"ℎ", "h"},
                                         {"ᵢ", "_{i}"},
                                         {"ⱼ", "_{j}"},
                                         {"ₙ", "_{n}"},
                                         {"₀", "_{0}"},
                                         {"₁", "_{1}"},
                                         {"₂", "_{2}"},
                                         {"₃", "_{3}"},
                                         {"{,}", ""},
                                         {"**", ""},

                                         {"\n\ue020\n=", "!="},
                                         {"\ue020=", "!="},
                                         {"---", " -- "},
                                         {". . .", "..."},
                                         {"\\not=", "!="}};
// These show only once the rest is spelt plainly.
constexpr Spelling last_spellings[] = {{"i.e.", "that is"}, {"i. e.", "that is"}, {"e.g.", "for example"},
                                       {"Mr. ", "Mr "},     {"$ $000", "000"},    {"  000", " 000"},
                                       {"^{}", ""},         {"^{ }", " "}};
constexpr std::string_view superscripts[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁻"};

// A browser copies each script of a KaTeX formula to a line of its own, and ends with a line of one blank.
// Before that, a zero-width space marks a subscript, or else two lines: a subscript and a power, or a
// fraction from the bottom up.
std::string with_copied_scripts(std::string_view text) {
  std::string result;
  bool found = false;
  while (!text.empty()) {
    const std::size_t end =
        text.starts_with(" \n") ? text.substr(0, 60).find("\n ", 2) : std::string_view::npos;
    std::vector<std::string_view> lines = end == std::string_view::npos
                                              ? std::vector<std::string_view>()
                                              : split_lines(text.substr(2, end - 2));
    const bool is_low = lines.size() > 1 && lines.back() == "\u200b";
    const char last = result.empty() ? ' ' : result.back();
    if (is_low && lines.size() == 2) {
      result.append("_{").append(lines[0]).append("}");
    } else if (is_low && lines.size() == 3 && !lines[0].ends_with(' ')) {
      const bool are_scripts = is_letter(last) || result.ends_with("∑");
      result.append(are_scripts ? "_{" : "\\frac{")
          .append(lines[are_scripts ? 0 : 1])
          .append(are_scripts ? "}^{" : "}{")
          .append(lines[are_scripts ? 1 : 0])
          .append("}");
    } else if (lines.size() == 1 && end > 2 && end < 9 &&
               (is_digit(last) || (is_letter(last) && end == 3 && is_digit(text[2])))) {
      result.append("^{").append(lines[0]).append("}");
    } else {
      result += text.front();
      text.remove_prefix(1);
      continue;
    }
    text.remove_prefix(end + 2);
    found = true;
  }
  return found ? replace_all(result, " \n", " ") : result;
}

class Respeller {
 public:
  explicit Respeller(std::string_view text) : rest_(text) {}

  std::string read() {
    while (!rest_.empty()) {
      if (!(read_code() || read_symbol() || read_latex() || read_dollars() || read_link() || read_unicode()))
        read_byte();
    }
    return std::move(result_);
  }

 private:
  bool skip(std::string_view prefix) {
    if (!rest_.starts_with(prefix)) return false;
    rest_.remove_prefix(prefix.size());
    return true;
  }

  // The distance to the byte, if it comes soon and on this line; else 0.
  std::size_t distance_to(char byte) const {
    const std::string_view near = rest_.substr(0, 200);
    const std::size_t at = near.substr(0, near.find('\n')).find(byte, 1);
    return at == std::string_view::npos ? 0 : at;
  }

  // Short code is a literal, to be kept as it is.
  bool read_code() {
    if (skip("``") || skip("''")) {
      result_ += '"';
      return true;
    }
    const std::size_t end = rest_.front() == '`' ? distance_to('`') : 0;
    if (end == 0 || end > 3) return false;
    result_ += rest_.substr(0, end + 1);
    rest_.remove_prefix(end + 1);
    return true;
  }

  bool read_symbol() {
    if (is_digit(rest_.front()) || rest_.front() == 'a') return false;
    return std::any_of(std::begin(symbol_spellings), std::end(symbol_spellings),
                       [&](const Spelling& spelling) {
                         if (spelling.first.front() != rest_.front() || !skip(spelling.first)) return false;
                         result_ += spelling.second;
                         return true;
                       });
  }

  bool read_latex() {
    if (rest_.size() < 2 || !skip("\\")) return false;
    const std::size_t length = std::find_if_not(rest_.begin(), rest_.end(), is_letter) - rest_.begin();
    const std::string_view command = rest_.substr(0, std::max<std::size_t>(length, 1));
    rest_.remove_prefix(command.size());
    const auto* known =
        std::find_if(std::begin(latex_commands), std::end(latex_commands),
                     [&](const Spelling& spelling) { return is_one_of(command, spelling.first); });
    if (length == 0) {
      const bool is_blank = std::string_view(",;:!\\ ").find(command) != std::string_view::npos;
      result_ += is_blank ? " " : command == "(" || command == ")" ? "$" : command;
    } else if (known != std::end(latex_commands)) {
      result_ += known->second;
    } else if (is_one_of(command, latex_ignored)) {
      if (const std::size_t end = distance_to('}'); end > 0) rest_.remove_prefix(end + 1);
    } else if (is_one_of(command, "texttt|mathtt|t") && skip("{")) {
      result_ += '`';
      closings_.emplace_back("`");
    } else if (is_one_of(command, latex_styles)) {
      if (skip("{")) closings_.emplace_back("");
    } else {
      result_.append(" ").append(command).append(rest_.starts_with('\\') ? " " : "");
    }
    return true;
  }

  // $$$n$$$ is $n$, and $a$$b$ is two formulas.
  bool read_dollars() {
    const std::size_t run = std::min(rest_.substr(0, 6).find_first_not_of('$'), rest_.substr(0, 6).size());
    if (run == 0) return false;
    rest_.remove_prefix(open_dollars_ > 0 ? std::min(run, open_dollars_) : run);
    open_dollars_ = open_dollars_ > 0 ? 0 : run;
    result_ += '$';
    return true;
  }

  bool read_link() {
    const bool is_picture = rest_.starts_with("![");
    const std::size_t end = is_picture || rest_.starts_with("](http") ? distance_to(')') : 0;
    if (end == 0) return false;
    if (!is_picture) result_ += ']';
    rest_.remove_prefix(end + 1);
    return true;
  }

  bool read_unicode() {
    if (static_cast<unsigned char>(rest_.front()) < 0x80) return false;
    // The mathematical italic letters are U+1D434 to U+1D467.
    if (rest_.size() >= 4 && (rest_.starts_with("\xf0\x9d\x90") || rest_.starts_with("\xf0\x9d\x91"))) {
      const int letter = (rest_[2] & 1) * 64 + (rest_[3] & 63) - 0x34;
      if (letter < 0 || letter >= 52) return false;
      result_ += static_cast<char>(letter < 26 ? 'A' + letter : 'a' + letter - 26);
      rest_.remove_prefix(4);
      return true;
    }
    std::string exponent;
    for (std::size_t digit = 0; digit < std::size(superscripts);) {
      const bool is_next = skip(superscripts[digit]);
      if (is_next) exponent += "0123456789-"[digit];
      digit = is_next ? 0 : digit + 1;
    }
    if (!exponent.empty()) result_.append("^{").append(exponent).append("}");
    return !exponent.empty();
  }

  void read_byte() {
    const char byte = rest_.front();
    rest_.remove_prefix(1);
    if (byte == '{') closings_.emplace_back("}");
    if (byte == '\n') open_dollars_ = 0;
    if (byte == '}' && !closings_.empty()) {
      result_ += closings_.back();
      closings_.pop_back();
    } else {
      result_ += byte == '~' ? ' ' : byte;
    }
  }

  std::string_view rest_;
  std::string result_;
  std::vector<std::string_view> closings_;  ///< What each open brace ends in.
  std::size_t open_dollars_ = 0;
};

}  // namespace

std::string plain_prose(std::string_view text) {
  std::string prose = Respeller(with_copied_scripts(text)).read();
  for (const auto& [old, plain] : last_spellings) prose = replace_all(prose, old, plain);
  return prose;
}

}  // namespace judge::input::infer
