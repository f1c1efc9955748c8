find_package(PkgConfig REQUIRED)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)

add_executable(oddscope-layout main.cpp)
target_link_libraries(oddscope-layout PRIVATE PkgConfig::Graphviz)
oddscope_build_quickly(oddscope-layout 1)
