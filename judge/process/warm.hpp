#pragma once

#include <string_view>

namespace judge::process {

/// Source that allows WarmStart::native; it compiles as C and as C++, and needs only the C library. Compile
/// it to an object and add that to a static link. In an ordinary run it does nothing.
std::string_view warm_stub_source();

}  // namespace judge::process
