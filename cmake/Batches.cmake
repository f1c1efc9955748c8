# Most of the time for one source goes into headers and into templates that its neighbours use too. So a first build
# compiles each folder's sources together, as one batch. A source that is edited afterwards leaves its batch, and is
# compiled alone from then on. Private names must therefore differ within a folder.

set(ODDSCOPE_FIRST_BUILD_STAMP ${PROJECT_BINARY_DIR}/first-build.stamp)
if(NOT EXISTS ${ODDSCOPE_FIRST_BUILD_STAMP})
    file(TOUCH ${ODDSCOPE_FIRST_BUILD_STAMP})
endif()

# Batches the sources of `target`, but for those that follow its name.
function(oddscope_build_in_batches target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # In a batch GCC takes each source for a header, which could not use private types as members.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE name)
        if(NOT name IN_LIST ARGN AND ${ODDSCOPE_FIRST_BUILD_STAMP} IS_NEWER_THAN ${source})
            cmake_path(GET name PARENT_PATH folder)
            string(MAKE_C_IDENTIFIER "in_${folder}" batch)
            set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${batch})
            set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
        endif()
    endforeach()
endfunction()
