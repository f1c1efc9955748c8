option(ODDSCOPE_FUZZERS "Build oddscope-fuzz, a libFuzzer program for every reader, which needs Clang" OFF)

add_library(oddscope_fuzz_targets OBJECT lessons.cpp networks.cpp tables.cpp targets.cpp)
target_link_libraries(oddscope_fuzz_targets PUBLIC oddscope_test_support)
oddscope_build_quickly(oddscope_fuzz_targets 1)
set_target_properties(oddscope_fuzz_targets PROPERTIES UNITY_BUILD ON)

# Every build links the very code that libFuzzer drives, and replays the seeds through it.
add_executable(core_fuzz_seeds_test seeds_test.cpp)
target_link_libraries(core_fuzz_seeds_test PRIVATE oddscope_fuzz_targets oddscope_doctest)
oddscope_build_quickly(core_fuzz_seeds_test 0)
add_dependencies(core_tests core_fuzz_seeds_test)
add_test(NAME core_fuzz_seeds COMMAND core_fuzz_seeds_test)
set_tests_properties(core_fuzz_seeds PROPERTIES ENVIRONMENT ODDSCOPE_ASSERTIONS=1)

if(ODDSCOPE_FUZZERS)
    target_compile_options(oddscope_core PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_definitions(oddscope_core PUBLIC _GLIBCXX_ASSERTIONS)
    target_link_options(oddscope_core INTERFACE -fsanitize=fuzzer-no-link)
    add_executable(oddscope-fuzz $<TARGET_OBJECTS:oddscope_fuzz_targets>)
    target_link_libraries(oddscope-fuzz PRIVATE oddscope_test_support)
    target_link_options(oddscope-fuzz PRIVATE -fsanitize=fuzzer)
endif()
