# A Qt Test program per *_test.cpp, and what they share in support/.
if(NOT ODDSCOPE_WINDOW)
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Test GLOBAL)

oddscope_sources(support ${CMAKE_CURRENT_SOURCE_DIR}/support)
add_library(oddscope_ui_test_support STATIC ${support} ${PROJECT_SOURCE_DIR}/ui/precompiled.cpp)
target_link_libraries(oddscope_ui_test_support PUBLIC oddscope_ui oddscope_test_support Qt6::Test)
target_precompile_headers(oddscope_ui_test_support PRIVATE <QtWidgets> <QTest> <QSignalSpy> <span>)
oddscope_build_quickly(oddscope_ui_test_support 0)

# Builds a program that drives the window's widgets.
function(oddscope_add_ui_program name)
    add_executable(${name} ${ARGN})
    # Qt asks for -fPIC itself; CMake's -fPIE beside it would spoil the precompiled header.
    set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF POSITION_INDEPENDENT_CODE OFF)
    target_link_libraries(${name} PRIVATE oddscope_ui_test_support)
    target_precompile_headers(${name} REUSE_FROM oddscope_ui_test_support)
    oddscope_build_quickly(${name} 0)
    if(TARGET oddscope-layout)
        add_dependencies(${name} oddscope-layout)
    endif()
endfunction()

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
foreach(test IN LISTS tests)
    cmake_path(GET test STEM name)
    oddscope_add_ui_program(ui_${name} ${test})
    string(REGEX REPLACE "_test$" "" title ui_${name})
    add_test(NAME ${title} COMMAND ui_${name})
    set_tests_properties(${title} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;ODDSCOPE_ASSERTIONS=1" TIMEOUT 600)
endforeach()

# This one also runs the real program.
add_dependencies(ui_files_test oddscope)

# The window's benchmark is declared here, since a precompiled header serves only the folder that built it.
oddscope_sources(sources ${PROJECT_SOURCE_DIR}/tests/bench/ui)
oddscope_add_ui_program(oddscope-bench-ui ${sources})
target_link_libraries(oddscope-bench-ui PRIVATE oddscope_bench)
add_dependencies(oddscope-bench-ui oddscope)
