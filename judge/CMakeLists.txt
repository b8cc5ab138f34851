find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

# A module may use only those before it, and must name each one that it includes from: tools/lint checks that.
foreach(module base input compare process program problem functions formats score grade suite search report cli
               commands main tests)
  add_subdirectory(${module})
endforeach()
