#include "formats/kattis/glob.hpp"

#include <fnmatch.h>

#include "base/text.hpp"

namespace judge::formats::kattis {

bool glob_covers(const std::string& pattern, const std::string& path) {
  const std::size_t close = pattern.find('}');
  const std::size_t open = close == std::string::npos ? close : pattern.rfind('{', close);
  if (open == std::string::npos) {
    const std::string bare = pattern.ends_with('/') ? pattern.substr(0, pattern.size() - 1) : pattern;
    return fnmatch(bare.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
  }
  for (std::size_t start = open + 1; start <= close;) {
    const std::size_t end = pattern.find_first_of(",}", start);
    const std::string chosen = pattern.substr(0, open) +
                               std::string(trim(pattern.substr(start, end - start))) +
                               pattern.substr(close + 1);
    if (glob_covers(chosen, path)) return true;
    start = end + 1;
  }
  return false;
}

}  // namespace judge::formats::kattis
