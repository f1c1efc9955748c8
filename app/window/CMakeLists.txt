add_executable(oddscope WIN32 main.cpp)
target_link_libraries(oddscope PRIVATE oddscope_ui)
add_dependencies(oddscope oddscope-layout)
