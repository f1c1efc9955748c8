# find_package(Oddscope) gives the target Oddscope::core.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(ZLIB)
find_dependency(pugixml)
find_dependency(hwy)
find_dependency(ICU COMPONENTS uc)
include(${CMAKE_CURRENT_LIST_DIR}/OddscopeTargets.cmake)
