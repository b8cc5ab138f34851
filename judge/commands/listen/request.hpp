#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/units.hpp"

namespace judge::commands::listen {

/// One HTTP request, as its bytes come in.
class Request {
 public:
  static constexpr ByteSize body_limit = ByteSize::mebibytes(16);

  enum class State { incomplete, awaits_permission, complete, refused };
  struct Refusal {
    std::string_view status;  ///< "403 Forbidden"
    std::string reason;
  };

  Request();
  Request(Request&&) noexcept;
  Request& operator=(Request&&) noexcept;
  ~Request();

  /// Refuses at once, without reading on, all but a POST of bounded size that no web page sent.
  State take(std::string_view bytes);
  const std::string& body() const;
  const Refusal& refusal() const { return refusal_; }

 private:
  struct Parser;

  State refuse(std::string_view status, std::string reason);
  State judge_header();

  std::unique_ptr<Parser> parser_;
  std::string unparsed_;
  Refusal refusal_;
};

}  // namespace judge::commands::listen
