#include "process/dialogue.hpp"

namespace judge::process {

void Dialogue::add(Side speaker, std::string_view text) {
  if (utterances_.empty() || utterances_.back().speaker != speaker) utterances_.push_back({speaker, {}});
  utterances_.back().text += text;
  size_ += text.size();
  while (size_ > kept_bytes) {
    clipped_ = true;
    std::string& oldest = utterances_.front().text;
    // Whole utterances go while they are short; a long one loses only its start.
    const std::size_t surplus = size_ - kept_bytes;
    const std::size_t cut = oldest.size() <= surplus + kept_bytes / 16 ? oldest.size() : surplus;
    oldest.erase(0, cut);
    size_ -= cut;
    if (oldest.empty()) utterances_.pop_front();
  }
}

}  // namespace judge::process
