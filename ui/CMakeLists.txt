find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport GLOBAL)
find_package(QCustomPlotQt6 REQUIRED GLOBAL)

# Qt 6.4's moc cannot parse libstdc++'s <concepts> and has no need to, so it is told that it has seen that header.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
set(CMAKE_AUTOMOC_MOC_OPTIONS ${CMAKE_AUTOMOC_MOC_OPTIONS} PARENT_SCOPE)

add_library(oddscope_qt INTERFACE)
target_link_libraries(oddscope_qt INTERFACE oddscope_core Qt6::Widgets Qt6::Svg Qt6::PrintSupport QCustomPlotQt6)
target_compile_definitions(oddscope_qt INTERFACE QT_NO_CAST_TO_ASCII QT_NO_FOREACH)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
add_library(oddscope_ui STATIC)
target_link_libraries(oddscope_ui PUBLIC oddscope_qt)
qt_add_resources(oddscope_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(oddscope_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual} ${PROJECT_SOURCE_DIR}/LICENSE)

# An object library per folder keeps moc's output small, so that a changed header rebuilds little.
file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} * panels/*)
list(FILTER folders EXCLUDE REGEX "\\.|^panels$")
add_library(oddscope_precompiled OBJECT precompiled.cpp)
target_link_libraries(oddscope_precompiled PRIVATE oddscope_qt)
target_precompile_headers(oddscope_precompiled PRIVATE <QtWidgets> <span> <optional> <functional> <memory>)
oddscope_build_quickly(oddscope_precompiled 1)
foreach(folder IN LISTS folders)
    string(MAKE_C_IDENTIFIER oddscope_ui_${folder} part)
    oddscope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    add_library(${part} OBJECT ${sources})
    # Without the dependency, moc would not run for a header that the glob has newly found.
    set_target_properties(${part} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
                                                           AUTOGEN_TARGET_DEPENDS "${sources}")
    target_link_libraries(${part} PRIVATE oddscope_qt)
    target_precompile_headers(${part} REUSE_FROM oddscope_precompiled)
    oddscope_build_quickly(${part} 1)
    oddscope_build_in_batches(${part})
    target_sources(oddscope_ui PRIVATE $<TARGET_OBJECTS:${part}>)
endforeach()
