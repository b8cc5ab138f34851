find_package(CLI11 REQUIRED)

judge_module(cli USES base input compare process program problem functions formats grade suite report LIBRARIES CLI11::CLI11)
target_compile_definitions(judge_cli PUBLIC JUDGE_VERSION="${PROJECT_VERSION}")
