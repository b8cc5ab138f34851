#include "commands/listen/request.hpp"

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include "base/text.hpp"

namespace judge::commands::listen {

namespace http = boost::beast::http;

namespace {

/// Any page may post to localhost, but it cannot choose the Origin that its browser sends.
bool is_extension_origin(std::string_view origin) {
  return origin.starts_with("chrome-extension://") || origin.starts_with("moz-extension://") ||
         origin.starts_with("safari-web-extension://");
}

}  // namespace

struct Request::Parser {
  http::request_parser<http::string_body> http;
};

Request::Request() : parser_(std::make_unique<Parser>()) { parser_->http.body_limit(body_limit.bytes); }
Request::Request(Request&&) noexcept = default;
Request& Request::operator=(Request&&) noexcept = default;
Request::~Request() = default;

const std::string& Request::body() const { return parser_->http.get().body(); }

Request::State Request::refuse(std::string_view status, std::string reason) {
  refusal_ = {status, std::move(reason)};
  return State::refused;
}

Request::State Request::judge_header() {
  const auto& header = parser_->http.get();
  for (auto [field, end] = header.equal_range(http::field::origin); field != end; ++field) {
    const std::string origin(field->value().data(), field->value().size());
    if (!is_extension_origin(origin)) {
      return refuse("403 Forbidden", "it comes from the web page " + printable(clip(origin, 100)));
    }
  }
  if (header.method() != http::verb::post) return refuse("405 Method Not Allowed", "it is not a POST");
  return header.count(http::field::expect) > 0 ? State::awaits_permission : State::incomplete;
}

Request::State Request::take(std::string_view bytes) {
  auto& parser = parser_->http;
  unparsed_ += bytes;
  State state = State::incomplete;
  while (!unparsed_.empty() && !parser.is_done() && state != State::refused) {
    const bool had_header = parser.is_header_done();
    boost::beast::error_code failure;
    unparsed_.erase(0, parser.put(boost::asio::const_buffer(unparsed_.data(), unparsed_.size()), failure));
    if (failure == http::error::body_limit || unparsed_.size() > body_limit.bytes) {
      return refuse("413 Content Too Large", "its body is over " + to_string(body_limit));
    }
    if (failure == http::error::need_more) break;
    if (failure) return refuse("400 Bad Request", "it is not well-formed HTTP");
    if (!had_header && parser.is_header_done()) state = judge_header();
  }
  return state != State::refused && parser.is_done() ? State::complete : state;
}

}  // namespace judge::commands::listen
