# Writes the source that defines what core/lessons/examples.h declares, and adds it to `target`.
function(oddscope_build_in_examples target)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/examples/*.oddscope)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    set(examples "")
    foreach(path IN LISTS files)
        cmake_path(GET path STEM name)
        file(READ ${path} text)
        string(APPEND examples "{\"${name}\", R\"example(${text})example\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT shipped_examples.cpp @ONLY CONTENT [[
#include "core/lessons/examples.h"

std::span<const oddscope::lessons::ShippedExample> oddscope::lessons::shippedExamples() {
    static constexpr ShippedExample all[] = {@examples@};
    return all;
}
]])
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shipped_examples.cpp)
endfunction()
