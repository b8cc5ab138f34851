#pragma once

#include <string>
#include <string_view>

namespace judge::process {

/// Source that allows WarmStart::native and Tracing::native; it compiles as C and as C++, and needs only the
/// C library. Compile it to an object and add that to a static link. In an ordinary run it does nothing.
const std::string& warm_stub_source();

/// Java source, whose compiled classes WarmStart::jvm needs.
std::string_view jvm_server_source();
inline constexpr std::string_view jvm_server_class = "JudgeWarmServer";

/// C# source. WarmStart::csharp needs it compiled as the program was, to an assembly of the same name.
std::string_view csharp_server_source();

}  // namespace judge::process
