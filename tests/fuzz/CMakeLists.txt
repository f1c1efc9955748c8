option(ODDSCOPE_FUZZERS "Build a libFuzzer program for each parser, which needs Clang" OFF)
if(NOT ODDSCOPE_FUZZERS)
    return()
endif()

find_package(ICU REQUIRED COMPONENTS uc)
find_package(ZLIB REQUIRED)
find_package(pugixml REQUIRED)
find_package(nlohmann_json REQUIRED)

# Only what the parsers need is instrumented, so the fuzzers build in a fraction of the core's time.
set(core ${PROJECT_SOURCE_DIR}/core)
function(oddscope_add_core_files target)
    list(TRANSFORM ARGN REPLACE ".+" ${core}/\\0.cpp OUTPUT_VARIABLE files)
    target_sources(${target} PRIVATE ${files})
endfunction()

set(sanitizers -fsanitize=fuzzer,address,undefined)
add_library(oddscope_fuzzed_base STATIC)
oddscope_add_core_files(oddscope_fuzzed_base base/error base/message network/graph network/network formats/disk
                        formats/encoding formats/text)
target_include_directories(oddscope_fuzzed_base PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_options(oddscope_fuzzed_base PUBLIC ${sanitizers} -fno-sanitize-recover=all -O1 -g1)
target_compile_definitions(oddscope_fuzzed_base PUBLIC _GLIBCXX_ASSERTIONS)
target_link_libraries(oddscope_fuzzed_base PUBLIC ICU::uc)
target_link_options(oddscope_fuzzed_base PUBLIC ${sanitizers})

oddscope_sources(sources ${core}/formats/parsing ${core}/formats/project ${core}/formats/readers ${core}/formats/writers)
add_library(oddscope_fuzzed STATIC ${sources} invariants.cpp)
oddscope_add_core_files(oddscope_fuzzed formats/export/quoting formats/files formats/gzip formats/recognise)
target_link_libraries(oddscope_fuzzed PUBLIC oddscope_fuzzed_base
                      PRIVATE ZLIB::ZLIB pugixml::pugixml nlohmann_json::nlohmann_json)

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

# fuzz_csv follows a table as far as the states that its columns would get.
add_executable(fuzz_csv csv.cpp)
oddscope_add_core_files(fuzz_csv base/control base/machine cases/reading/cell_text cases/reading/csv_layout
                        cases/reading/csv_reader cases/reading/csv_rows cases/reading/text_table
                        cases/reading/to_dataset formats/csv_writer learn/columns learn/intervals network/names)
target_link_libraries(fuzz_csv PRIVATE oddscope_fuzzed_base)
add_dependencies(fuzzers fuzz_csv)
