// The one file that sees Boost.Process.

#include "process/start.hpp"

#include <boost/version.hpp>
#include <utility>  // Boost 1.74 uses std::exchange without it.

// Boost leaves vfork out wherever POSIX has dropped it, though Linux has it.
#define BOOST_POSIX_HAS_VFORK 1

#if BOOST_VERSION >= 108600
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/error.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/posix.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/error.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/posix.hpp>
namespace bp = boost::process;
#endif

namespace judge::process {

pid_t start_helper(const fs::path& program, const std::vector<std::string>& arguments, int input) {
  std::error_code error;
  // A plain fork takes longer the more memory the judge holds.
  bp::child child(bp::exe = program.string(), bp::args = arguments, bp::posix::fd.bind(0, input),
                  bp::posix::use_vfork, error);
  if (error) {
    throw Error("cannot start " + program.string() + ": " + error.message(),
                "it is a part of judge: build or install judge again");
  }
  child.detach();
  return child.id();
}

}  // namespace judge::process
