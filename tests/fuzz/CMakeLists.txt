option(ODDSCOPE_FUZZERS "Build a libFuzzer program for each parser, which needs Clang" OFF)
if(NOT ODDSCOPE_FUZZERS)
    return()
endif()

find_package(ZLIB REQUIRED)
find_package(pugixml REQUIRED)
find_package(nlohmann_json REQUIRED)

# Only what the parsers need is instrumented, so the fuzzers build in a fraction of the core's time.
set(core ${PROJECT_SOURCE_DIR}/core)
oddscope_sources(sources ${core}/formats/parsing ${core}/formats/project ${core}/formats/readers ${core}/formats/writers)
foreach(file base/error base/message network/graph network/network formats/disk formats/encoding formats/export/quoting
             formats/files formats/gzip formats/recognise formats/text)
    list(APPEND sources ${core}/${file}.cpp)
endforeach()

set(sanitizers -fsanitize=fuzzer,address,undefined)
add_library(oddscope_fuzzed STATIC ${sources} invariants.cpp)
target_include_directories(oddscope_fuzzed PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_options(oddscope_fuzzed PUBLIC ${sanitizers} -fno-sanitize-recover=all -O1 -g1)
target_compile_definitions(oddscope_fuzzed PUBLIC _GLIBCXX_ASSERTIONS)
target_link_options(oddscope_fuzzed PUBLIC ${sanitizers})
target_link_libraries(oddscope_fuzzed PRIVATE ZLIB::ZLIB pugixml::pugixml nlohmann_json::nlohmann_json)

# fuzz_file unpacks, decodes and recognises; the others go straight to one parser.
add_executable(fuzz_file file.cpp)
target_link_libraries(fuzz_file PRIVATE oddscope_fuzzed)
add_custom_target(fuzzers DEPENDS fuzz_file)
foreach(format Bif Net Dne Uai XmlBif Xdsl Project)
    string(TOLOWER fuzz_${format} program)
    add_executable(${program} parser.cpp)
    target_compile_definitions(${program} PRIVATE FUZZED_FORMAT=${format})
    target_link_libraries(${program} PRIVATE oddscope_fuzzed)
    add_dependencies(fuzzers ${program})
endforeach()
