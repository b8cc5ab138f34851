// Statements mix HTML with Markdown and with formulas such as 1<i<n, which an HTML parser would take for
// tags.
#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>

#include "base/text.hpp"
#include "input/infer/markup.hpp"
#include "input/infer/words.hpp"

namespace judge::input::infer {
namespace {

constexpr std::size_t longest_tag = 4000;
constexpr std::size_t most_open_tags = 200;

constexpr std::string_view block_tags =
    "p|div|ul|ol|tr|td|th|table|tbody|thead|section|center|blockquote|body|html|main|article|details|summary|"
    "dl|dt|dd";
constexpr std::string_view inline_tags =
    "span|a|b|i|u|s|em|strong|font|small|big|mark|ins|nobr|tt|kbd|samp|code|var|sub|sup|pre|li|h1|h2|h3|h4|"
    "h5|h6|"
    "math|semantics|annotation|label|form|figure|figcaption|header";
constexpr std::string_view hidden_tags =
    "head|nav|footer|button|select|svg|noscript|mrow|del|strike|mjx-container";
constexpr std::string_view empty_tags = "br|hr|img|meta|link|input|!doctype|col";
// Rendered copies of formulas, whose source is beside them, other languages, and buttons.
constexpr std::string_view hidden_classes[] = {"class=\"mathjax", "katex-html", "lang-ja", "btn-copy",
                                               "-copier"};

constexpr std::pair<std::string_view, std::string_view> entities[] = {
    {"lt", "<"},    {"gt", ">"},    {"amp", "&"},      {"quot", "\""},  {"apos", "'"},   {"nbsp", " "},
    {"le", "≤"},    {"ge", "≥"},    {"ne", "≠"},       {"times", "×"},  {"middot", "·"}, {"minus", "-"},
    {"mdash", "—"}, {"ndash", "–"}, {"hellip", "..."}, {"thinsp", " "}, {"ldquo", "\""}, {"rdquo", "\""},
    {"lsquo", "'"}, {"rsquo", "'"}, {"laquo", "\""},   {"raquo", "\""}, {"sdot", "·"},   {"leq", "≤"}};

constexpr std::pair<unsigned, std::string_view> numbered_entities[] = {
    {160, " "},  {183, "·"},  {215, "×"},    {8201, " "},  {8211, "–"},
    {8212, "—"}, {8216, "'"}, {8217, "'"},   {8220, "\""}, {8221, "\""},
    {8722, "-"}, {8800, "≠"}, {8230, "..."}, {8804, "≤"},  {8805, "≥"}};

std::optional<std::string> entity_text(std::string_view name) {
  for (const auto& [known, text] : entities) {
    if (name == known) return std::string(text);
  }
  if (!name.starts_with('#')) return std::nullopt;
  const bool is_hex = name.starts_with("#x");
  unsigned code = 0;
  std::from_chars(name.data() + (is_hex ? 2 : 1), name.data() + name.size(), code, is_hex ? 16 : 10);
  for (const auto& [known, text] : numbered_entities) {
    if (code == known) return std::string(text);
  }
  if (code < ' ' || code > '~') return std::nullopt;
  return std::string(1, static_cast<char>(code));
}

class PageReader {
 public:
  explicit PageReader(std::string_view page) : rest_(page), lines_(1) {}

  std::vector<PageLine> read() {
    while (!rest_.empty()) {
      if (starts_line_ && read_fence()) continue;
      starts_line_ = false;
      if (rest_.front() == '<' && !in_fence_ && read_tag()) continue;
      if (rest_.front() == '&' && read_entity()) continue;
      starts_line_ = rest_.front() == '\n';
      if (rest_.front() != '\r') put(rest_.substr(0, 1));
      rest_.remove_prefix(1);
    }
    return std::move(lines_);
  }

 private:
  struct Mode {
    bool is_hidden = false;
    bool is_verbatim = false;
    bool is_math = false;
  };
  struct OpenTag {
    std::string name;
    std::string_view closing;
    Mode outer;
  };

  void put(std::string_view text) {
    if (mode_.is_hidden) return;
    for (const char byte : text) {
      if (byte == '\n') {
        lines_.emplace_back();
      } else {
        lines_.back().text += byte;
        lines_.back().is_verbatim = in_fence_ || mode_.is_verbatim;
      }
    }
  }

  void end_line() {
    if (!lines_.back().text.empty() || !mode_.is_verbatim) put("\n");
  }

  void skip_past(std::string_view end) {
    const std::size_t at = rest_.find(end);
    rest_.remove_prefix(at == std::string_view::npos ? rest_.size() : at + end.size());
  }

  bool read_fence() {
    if (!rest_.starts_with("```") && !rest_.starts_with("\\begin{verbatim}") &&
        !rest_.starts_with("\\end{verbatim}"))
      return false;
    if (rest_.starts_with("```input")) put("# Sample input\n");
    if (rest_.starts_with("```output")) put("# Sample output\n");
    in_fence_ = !in_fence_;
    skip_past("\n");
    if (!in_fence_) put("\n");
    return true;
  }

  bool read_entity() {
    const std::size_t end = rest_.substr(0, 10).find(';');
    const auto text = end == std::string_view::npos ? std::nullopt : entity_text(rest_.substr(1, end - 1));
    if (!text) return false;
    put(*text);
    rest_.remove_prefix(end + 1);
    return true;
  }

  bool read_tag() {
    if (rest_.starts_with("<!--")) {
      skip_past("-->");
      return true;
    }
    const std::size_t end = rest_.substr(0, longest_tag).find_first_of("<>", 1);
    if (end == std::string_view::npos || rest_[end] != '>') return false;
    const bool closes = rest_[1] == '/';
    const std::string tag = to_lower(rest_.substr(closes ? 2 : 1, end - (closes ? 2 : 1)));
    const std::string name = tag.substr(0, tag.find_first_of(" \t\r\n/"));
    const bool is_raw = name == "script" || name == "style";
    const bool is_known = is_raw || is_one_of(name, block_tags) || is_one_of(name, inline_tags) ||
                          is_one_of(name, hidden_tags) || is_one_of(name, empty_tags);
    // "a<b and c>d" has no attribute.
    const bool is_formula = name.size() == 1 && trim(tag).size() > 1 && tag.find('=') == std::string::npos;
    if (is_formula || (!is_known && !closes && !mode_.is_hidden && tag.find("=\"") == std::string::npos))
      return false;
    rest_.remove_prefix(end + 1);
    if (closes) {
      close(name);
    } else if (is_raw) {
      read_raw(name, tag.find("math/tex") != std::string::npos);
    } else if (is_one_of(name, empty_tags) || tag.ends_with('/')) {
      read_empty(name, tag);
    } else if (is_known && open_.size() < most_open_tags) {
      open(name, tag);
    }
    return true;
  }

  void read_raw(const std::string& name, bool is_formula) {
    if (is_formula) put("$" + std::string(rest_.substr(0, rest_.find("</script"))) + "$");
    skip_past("</" + name + ">");
  }

  void read_empty(const std::string& name, const std::string& tag) {
    if (name == "br" || name == "hr") put("\n");
    // Old statements show some formulas as pictures.
    if (name == "img" && tag.find("tex-formula") != std::string::npos) put("[formula]");
  }

  void open(const std::string& name, const std::string& tag) {
    const auto has = [&](std::string_view part) { return tag.find(part) != std::string::npos; };
    OpenTag entry{name, "", mode_};
    const auto wrap = [&](std::string_view opening, std::string_view closing) {
      put(opening);
      entry.closing = closing;
    };
    if (is_one_of(name, hidden_tags) ||
        std::any_of(std::begin(hidden_classes), std::end(hidden_classes), has)) {
      mode_.is_hidden = true;
    } else if (name == "var" || name == "annotation" || has("tex-span")) {
      if (!mode_.is_math) wrap("$", "$");
      mode_.is_math = true;
    } else if (is_one_of(name, "code|tt|samp|kbd") || has("tex-font-style-tt")) {
      if (!mode_.is_verbatim) wrap("`", "`");
    } else if (name == "sub" || name == "sup") {
      wrap(name == "sub" ? "_{" : "^{", "}");
    } else if (name == "li") {
      wrap("\n- ", "\n\n");
    } else if (name.size() == 2 && name.front() == 'h') {
      wrap("\n# ", "\n");
    } else if (name == "pre") {
      wrap("\n", "\n\n");
      mode_.is_verbatim = true;
    } else if (is_one_of(name, block_tags)) {
      end_line();
      if (has("input-specification")) put("# Input\n");
      if (has("output-specification")) put("# Output\n");
    }
    open_.push_back(std::move(entry));
  }

  void close(const std::string& name) {
    const auto is_it = [&](const OpenTag& entry) { return entry.name == name; };
    if (std::none_of(open_.begin(), open_.end(), is_it)) return;
    for (bool found = false; !found; open_.pop_back()) {
      found = is_it(open_.back());
      put(open_.back().closing);
      mode_ = open_.back().outer;
    }
    if (is_one_of(name, block_tags)) end_line();
    if (name == "p") end_line();
  }

  std::string_view rest_;
  std::vector<PageLine> lines_;
  std::vector<OpenTag> open_;
  Mode mode_;
  bool in_fence_ = false;
  bool starts_line_ = true;
};

}  // namespace

std::vector<PageLine> page_lines(std::string_view page) { return PageReader(page).read(); }

}  // namespace judge::input::infer
