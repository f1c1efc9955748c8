find_package(Python3 REQUIRED)

add_test(NAME docs COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/docs_test.py $<TARGET_FILE:oddscope-cli>)
add_test(NAME layers COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/tools/check-layers)
if(ODDSCOPE_WINDOW)
    add_test(NAME translations COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/tools/translations check)
endif()
# Only a release is free of the source tree's paths.
if(ODDSCOPE_WINDOW AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_BUILD_TYPE STREQUAL "Release")
    add_test(NAME install COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR})
endif()
