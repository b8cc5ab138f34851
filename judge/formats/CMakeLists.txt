find_package(yaml-cpp REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h)
find_library(MINIZIP_LIBRARY minizip REQUIRED)

# The target gained its namespace in yaml-cpp 0.8.
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

judge_module(formats USES base input compare process program problem functions
  LIBRARIES yaml-cpp::yaml-cpp pugixml::pugixml ${MINIZIP_LIBRARY} ZLIB::ZLIB nlohmann_json::nlohmann_json
  TEST_LIBRARIES nlohmann_json::nlohmann_json)
target_include_directories(judge_formats SYSTEM PRIVATE ${MINIZIP_INCLUDE_DIR})
if(TOML_INCLUDE_DIR)
  target_include_directories(judge_formats SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
endif()
