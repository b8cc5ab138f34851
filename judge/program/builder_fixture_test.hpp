#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <optional>
#include <string>

#include "process/which.hpp"
#include "program/builder.hpp"
#include "tests/support/scratch.hpp"

namespace judge::program {

/// Sets a variable of the environment for as long as it lives.
class Variable {
 public:
  Variable(const char* name, const std::string& value) : name_(name) {
    if (const char* old = std::getenv(name)) old_ = old;
    ::setenv(name, value.c_str(), 1);
  }
  Variable(const Variable&) = delete;
  Variable& operator=(const Variable&) = delete;
  ~Variable() { old_ ? ::setenv(name_, old_->c_str(), 1) : ::unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> old_;
};

/// Builds and runs real programs, confined, in folders with awkward names.
class BuilderFixture : public testing::Test {
 protected:
  fs::path write(const fs::path& name, std::string_view text) const {
    return scratch.write("my dir" / name, text);
  }

  /// Each call is a new judge that shares only the cache with earlier ones.
  Build build(const Source& source, const BuildOptions& options = {}) {
    return Builder(settings, cache, policy).build(runner, source, options);
  }

  process::Result run(const Build& built, const std::string& input = "") {
    if (!built.program) throw std::logic_error("it does not compile:\n" + built.log);
    process::Command command = built.program->command(limits.memory);
    command.input = Blob(input);
    return runner.run(command, limits);
  }

  std::string output_of(const Build& built, const std::string& input = "") {
    const process::Result result = run(built, input);
    EXPECT_TRUE(result.succeeded()) << describe_ending(result) << "\n" << result.errors;
    return result.output.text();
  }

  bool has_toolchain(const Source& source) {
    try {
      build(source);
      return true;
    } catch (const MissingToolchain&) {
      return false;
    }
  }

  test::Scratch scratch;
  Cache cache{scratch / "the cache"};
  Settings settings;
  Builder::Policy policy;
  process::Limits limits{.cpu_time = std::chrono::seconds(20), .memory = ByteSize::mebibytes(256)};
  Cancellation cancellation;
  process::Runner runner{cancellation};
};

}  // namespace judge::program
