#pragma once

#include <map>
#include <optional>

#include "problem/case.hpp"

namespace judge::grade {

struct Context;
struct Worker;

/// A case whose input has been read or generated.
struct ReadyCase {
  /// For an input that is no stored case. It takes the checker's arguments from the problem's last case.
  explicit ReadyCase(Blob text = {}, const Case* origin = nullptr);

  Blob input;        ///< As a whole program reads it.
  const Case* test;  ///< May be null.
  std::optional<Blob> answer;
  /// For the working folder. Listed once, so that the files that are hashed are those that a run gets.
  std::map<std::string, Blob> extra_files;

  const FunctionArguments* arguments() const {
    return test == nullptr ? nullptr : std::get_if<FunctionArguments>(&test->input);
  }
};

/// The case with its input and its written answer, if it has one.
ReadyCase load_case(const Context& context, Worker& worker, const Case& test);
/// The same, with the reference's answer where none is written.
ReadyCase prepare_case(const Context& context, Worker& worker, const Case& test);

}  // namespace judge::grade
