cmake_minimum_required(VERSION 3.25)
project(Oddscope VERSION 0.2.0 DESCRIPTION "Shows why a Bayesian network classifier decides as it does" LANGUAGES C CXX)

option(ODDSCOPE_WINDOW "Build the window, which needs Qt and Graphviz" ON)
option(ODDSCOPE_TESTS "Build the tests and the benchmarks" ON)
set(ODDSCOPE_SANITIZERS "" CACHE STRING "A value for -fsanitize, such as address,undefined")

include(cmake/Compiler.cmake)
include(cmake/Batches.cmake)
include(GNUInstallDirs)

add_subdirectory(core)
if(ODDSCOPE_WINDOW)
    add_subdirectory(ui)
    add_subdirectory(translations)
endif()
add_subdirectory(app)
if(ODDSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(cmake/Install.cmake)
