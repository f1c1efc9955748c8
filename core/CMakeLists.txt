find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(pugixml REQUIRED)
find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Boost REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
# Debian's CMake package for libzip also asks for programs that we do not need.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)

oddscope_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(oddscope_core STATIC ${sources})
add_library(Oddscope::core ALIAS oddscope_core)
target_compile_features(oddscope_core PUBLIC cxx_std_20)
target_include_directories(oddscope_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                                $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/oddscope>)
target_link_libraries(oddscope_core PRIVATE Threads::Threads ZLIB::ZLIB pugixml::pugixml hwy::hwy ICU::uc ICU::i18n PkgConfig::libzip
                      $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:Boost::headers>)
set_property(SOURCE base/version.cpp PROPERTY COMPILE_DEFINITIONS ODDSCOPE_VERSION="${PROJECT_VERSION}")
# Those that stay out of the batches read large libraries, or are read once for each instruction set.
oddscope_build_in_batches(oddscope_core base/count.cpp formats/project/json.cpp compile/contraction/kernels.cpp
                          search/ratio_kernels.cpp)
include(${PROJECT_SOURCE_DIR}/cmake/ShippedExamples.cmake)
oddscope_build_in_examples(oddscope_core)
