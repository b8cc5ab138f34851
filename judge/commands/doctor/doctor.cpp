#include "commands/doctor/doctor.hpp"

#include "formats/settings.hpp"

namespace judge::commands::doctor {

MachineStatus examine_machine(grade::Session& session) {
  return {.toolchains = session.builder.toolchains(session.workers.first().runner),
          .guards = process::sandbox_guards(),
          .settings_files = formats::settings_files(fs::current_path()),
          .cores = grade::usable_cores(),
          .cache_folder = session.cache.root(),
          .cache_size = session.cache.size(),
          .cache_cap = session.cache.cap()};
}

}  // namespace judge::commands::doctor
