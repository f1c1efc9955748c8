add_library(oddscope_bench OBJECT bench.cpp public_cases.cpp)
target_link_libraries(oddscope_bench PUBLIC oddscope_test_support)

oddscope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/core)
add_executable(oddscope-bench ${sources})
target_link_libraries(oddscope-bench PRIVATE oddscope_bench)
