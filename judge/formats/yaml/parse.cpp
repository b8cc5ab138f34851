#include "formats/yaml/parse.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>

#include "base/files.hpp"
#include "base/text.hpp"
#include "formats/limits.hpp"
#include "formats/yaml/syntax_error.hpp"
#include "formats/yaml/tree_builder.hpp"

namespace judge::formats {
namespace {

/// Hands the text to yaml-cpp in pieces. Inside brackets it reads ahead without reporting anything and keeps
/// hundreds of bytes for each item, so this is the only place to stop it in time.
class MeteredText : public std::streambuf {
 public:
  explicit MeteredText(const YamlSource& source) : source_(source) {}
  void note_progress() { brackets_ = 0; }

 private:
  int_type underflow() override {
    piece_ = source_.from(offset_).substr(0, 4096);
    if (piece_.empty()) return traits_type::eof();
    brackets_ += std::count_if(piece_.begin(), piece_.end(),
                               [](char letter) { return letter == '[' || letter == '{' || letter == ','; });
    if (brackets_ > limits::yaml_brackets) {
      throw source_.error(offset_,
                          fmt::format("one value has more than {} brackets and commas",
                                      with_thousands(limits::yaml_brackets)),
                          "move large cases to files named by input_file");
    }
    offset_ += piece_.size();
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
    return traits_type::to_int_type(piece_[0]);
  }

  const YamlSource& source_;
  std::string piece_;
  std::size_t offset_ = 0;
  std::size_t brackets_ = 0;
};

std::size_t offset_of(const YAML::Mark& mark) { return static_cast<std::size_t>(std::max(mark.pos, 0)); }

class YamlEvents : public YAML::EventHandler {
 public:
  YamlEvents(YamlTreeBuilder& tree, MeteredText& text) : tree_(tree), text_(text) {}

  void OnDocumentStart(const YAML::Mark& mark) override {
    // A stray comma starts an empty document in the same place again and again.
    if (mark.pos == document_start_) throw YAML::ParserException(mark, "unexpected character");
    document_start_ = mark.pos;
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    tree_.add_null(offset_of(mark), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    tree_.add_alias(offset_of(mark), anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& text) override {
    text_.note_progress();
    tree_.add_scalar(offset_of(mark), anchor, text);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    tree_.open(YamlNode::Kind::list, offset_of(mark), anchor);
  }
  void OnSequenceEnd() override { tree_.close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    tree_.open(YamlNode::Kind::map, offset_of(mark), anchor);
  }
  void OnMapEnd() override { tree_.close(); }

 private:
  YamlTreeBuilder& tree_;
  MeteredText& text_;
  int document_start_ = -1;
};

void check_yaml_size(std::uint64_t bytes, const fs::path& file) {
  if (bytes <= limits::yaml_size.bytes) return;
  throw Error({file}, fmt::format("a YAML file may not be larger than {}", to_string(limits::yaml_size)),
              "move large cases to files named by input_file and output_file");
}

}  // namespace

YamlNode parse_yaml(std::string_view bytes, const fs::path& file, std::vector<Warning>* tolerated) {
  check_yaml_size(bytes.size(), file);
  const auto source = std::make_shared<const YamlSource>(bytes, file);
  YamlTreeBuilder tree(source, tolerated);
  MeteredText text(*source);
  std::istream stream(&text);
  YamlEvents events(tree, text);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(events)) {
    }
  } catch (const YAML::Exception& error) {
    throw explain_syntax_error(*source, offset_of(error.mark), error.msg);
  }
  return tree.root();
}

YamlNode read_yaml(const fs::path& file, std::vector<Warning>* tolerated) {
  const fs::path shown = display_path(file);
  std::error_code unknown;
  const std::uintmax_t size = fs::file_size(file, unknown);
  if (!unknown) check_yaml_size(size, shown);
  return parse_yaml(read_file(shown), shown, tolerated);
}

}  // namespace judge::formats
