option(ODDSCOPE_FUZZERS "Build a libFuzzer program for each parser, which needs Clang" OFF)
if(NOT ODDSCOPE_FUZZERS)
    return()
endif()

find_package(ICU REQUIRED COMPONENTS uc i18n)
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
oddscope_add_core_files(oddscope_fuzzed_base base/error base/message network/graph network/names network/network
                        formats/disk formats/encoding formats/text)
target_include_directories(oddscope_fuzzed_base PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_options(oddscope_fuzzed_base PUBLIC ${sanitizers} -fno-sanitize-recover=all -O1 -g1)
target_compile_definitions(oddscope_fuzzed_base PUBLIC _GLIBCXX_ASSERTIONS)
target_link_libraries(oddscope_fuzzed_base PUBLIC ICU::uc)
target_link_options(oddscope_fuzzed_base PUBLIC ${sanitizers})

oddscope_sources(sources ${core}/formats/parsing ${core}/formats/project ${core}/formats/readers ${core}/formats/writers)
add_library(oddscope_fuzzed STATIC ${sources} invariants.cpp)
oddscope_add_core_files(oddscope_fuzzed formats/export/quoting formats/files formats/gzip formats/recognise
                        network/edit/noisy_max network/edit/rows network/edit/terms)
target_link_libraries(oddscope_fuzzed PUBLIC oddscope_fuzzed_base
                      PRIVATE ICU::i18n ZLIB::ZLIB pugixml::pugixml nlohmann_json::nlohmann_json)

# fuzz_file unpacks, decodes and recognises; the others go straight to one parser.
add_executable(fuzz_file file.cpp)
target_link_libraries(fuzz_file PRIVATE oddscope_fuzzed)
add_custom_target(fuzzers DEPENDS fuzz_file)
foreach(format Bif Net Dne Uai XmlBif Xdsl Dsc Dsl Project)
    string(TOLOWER fuzz_${format} program)
    add_executable(${program} parser.cpp)
    target_compile_definitions(${program} PRIVATE FUZZED_FORMAT=${format})
    target_link_libraries(${program} PRIVATE oddscope_fuzzed)
    add_dependencies(fuzzers ${program})
endforeach()

# These follow a table as far as the states that its columns would get.
find_package(PkgConfig REQUIRED)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
oddscope_sources(sources ${core}/cases/reading)
add_library(oddscope_fuzzed_tables STATIC ${sources} ${PROJECT_SOURCE_DIR}/tests/support/workbooks.cpp)
oddscope_add_core_files(oddscope_fuzzed_tables base/control base/machine formats/csv_writer formats/zip_archive
                        learn/columns learn/intervals learn/state_order)
target_link_libraries(oddscope_fuzzed_tables PUBLIC oddscope_fuzzed PRIVATE PkgConfig::zip pugixml::pugixml ZLIB::ZLIB)
foreach(kind Csv Arff Xlsx)
    string(TOLOWER fuzz_${kind} program)
    add_executable(${program} table.cpp)
    target_compile_definitions(${program} PRIVATE FUZZED_TABLE=${kind})
    target_link_libraries(${program} PRIVATE oddscope_fuzzed_tables)
    add_dependencies(fuzzers ${program})
endforeach()

add_library(oddscope_fuzzed_lessons STATIC)
oddscope_add_core_files(oddscope_fuzzed_lessons lessons/answer_sheet lessons/exercise lessons/materials lessons/scene_words
                        lessons/script lessons/situation network/classifier network/decision_rule network/yes_no
                        sensitivity/entry)
oddscope_build_in_examples(oddscope_fuzzed_lessons)
target_link_libraries(oddscope_fuzzed_lessons PUBLIC oddscope_fuzzed)
foreach(kind lesson answers)
    add_executable(fuzz_${kind} ${kind}.cpp)
    target_link_libraries(fuzz_${kind} PRIVATE oddscope_fuzzed_lessons)
    add_dependencies(fuzzers fuzz_${kind})
endforeach()

foreach(library fuzzed_base fuzzed fuzzed_tables fuzzed_lessons)
    oddscope_build_in_batches(oddscope_${library})
endforeach()
