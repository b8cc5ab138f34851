#pragma once

#include <deque>
#include <string_view>

#include "process/interaction.hpp"

namespace judge::process {

/// The end of what two programs said to each other.
class Dialogue {
 public:
  static constexpr std::size_t kept_bytes = 4096;

  void add(Side speaker, std::string_view text);
  std::vector<Utterance> utterances() const { return {utterances_.begin(), utterances_.end()}; }
  bool clipped() const { return clipped_; }

 private:
  std::deque<Utterance> utterances_;
  std::size_t size_ = 0;
  bool clipped_ = false;
};

}  // namespace judge::process
