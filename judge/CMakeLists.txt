find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

# A module may use only those before it.
foreach(module base testing input compare process program problem formats grade workflow report cli e2e manual)
  add_subdirectory(${module})
endforeach()
