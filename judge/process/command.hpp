#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/blob.hpp"

namespace judge::process {

/// What a confined program may touch, besides what each may: its own executable (argv[0]), the system's
/// programs and libraries, /dev/null and its kin, and its working folder. It never has the network or other
/// processes. Rules are prepared once for each distinct value. Paths that do not exist are passed over.
struct Confinement {
  std::vector<fs::path> readable;  ///< Files or folders, to read and execute.
  std::vector<fs::path> writable;
  bool reads_anything = false;  ///< For compilers and a problem's own programs.

  bool operator==(const Confinement&) const = default;
};

/// How a program that is run very often may skip its start-up, by way of a server that waits for input.
/// Where that does not work out, the program is started in the ordinary way.
enum class WarmStart {
  none,
  native,  ///< The executable was linked statically with warm_stub_source().
  python,  ///< The arguments are an interpreter, its options and the script's absolute path.
  node,    ///< The same.
  jvm,     ///< The arguments hold "-cp", one folder or jar, and the main class. Needs Command::server.
  csharp,  ///< The arguments are Mono or .NET, its options and the assembly's absolute path. Needs
           ///< Command::server.
};

/// How a program counts the branches that it takes, for Result::coverage. It slows the program down.
enum class Tracing {
  none,
  native,  ///< As WarmStart::native, and compiled with -fsanitize-coverage=trace-pc.
  python,  ///< As WarmStart::python.
};

/// Files by their path within the working folder.
using Files = std::map<std::string, Blob>;

struct Command {
  /// A first word without a slash is looked up on the judge's PATH. Other paths should be absolute.
  std::vector<std::string> argv;
  /// NAME=value, added to or replacing the little that every program gets: PATH, LANG, and HOME and TMPDIR,
  /// which are the working folder.
  std::vector<std::string> environment;
  Blob input;
  std::optional<Confinement> confinement;  ///< Without one, only the limits hold.

  /// Where it runs and may write. By default the runner's own folder, which each run finds empty.
  fs::path folder;
  /// Copied into the working folder first. A name that ends in a slash makes an empty folder.
  Files files;
  /// Files to bring back from the working folder. Only plain files count; links are never followed.
  std::vector<std::string> collect;

  bool large_output = false;  ///< Keep standard output on disk, not in memory.
  bool merge_errors = false;  ///< Standard error goes where standard output does.
  WarmStart warm_start = WarmStart::none;
  fs::path server;  ///< The folder into which jvm_server_source() or csharp_server_source() was compiled.
  Tracing tracing = Tracing::none;
};

}  // namespace judge::process
