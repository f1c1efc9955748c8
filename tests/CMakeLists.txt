find_package(doctest REQUIRED)

oddscope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/support)
add_library(oddscope_test_support STATIC ${sources})
target_link_libraries(oddscope_test_support PUBLIC oddscope_core)
target_compile_definitions(oddscope_test_support PRIVATE ODDSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                         ODDSCOPE_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/tests)

# Each folder here with a CMakeLists.txt is a group of tests.
file(GLOB groups CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
foreach(group IN LISTS groups)
    cmake_path(GET group PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
