#pragma once

// Boost.Process, wherever this release of Boost keeps it. Slow to compile: of the judge, only start.cpp sees
// it.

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
#include <boost/process/v1/search_path.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/error.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/posix.hpp>
#include <boost/process/search_path.hpp>
namespace bp = boost::process;
#endif
