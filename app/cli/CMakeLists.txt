find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

oddscope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(oddscope-cli ${sources})
target_link_libraries(oddscope-cli PRIVATE oddscope_core CLI11::CLI11 nlohmann_json::nlohmann_json)
oddscope_build_quickly(oddscope-cli 1)
oddscope_build_in_batches(oddscope-cli parser.cpp)
