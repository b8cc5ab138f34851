#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge::formats {

/// What a file's name says about its part in a case: "1.in", "output00.txt", "ans2.txt", "I.3", "01.a".
struct TestFileName {
  enum class Role { input, answer };

  Role role = Role::input;
  std::string name;     ///< Of the case: the file's name without the word that marks its role.
  std::string pattern;  ///< The file's name with a slash for that word. An input and its answer share it.
  int rank = 0;         ///< Among the answers of one input, the lowest counts: .ans before .out.
  bool certain = true;  ///< False for a name such as "logged-in.txt", which counts only as one of a pair.
  /// The naming scheme, which tells input1.txt and output1.txt from in1.txt and ans1.txt, and those from in1.
  bool has_long_word = false;
  bool is_text = false;
};

std::optional<TestFileName> read_test_file_name(std::string_view file_name);

}  // namespace judge::formats
