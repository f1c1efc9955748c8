# What `cmake --install` puts where, and the Debian package.

include(CMakePackageConfigHelpers)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)

# The core, as the CMake package Oddscope.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Oddscope)
set_target_properties(oddscope_core PROPERTIES EXPORT_NAME core)
install(TARGETS oddscope_core EXPORT OddscopeTargets)
install(EXPORT OddscopeTargets NAMESPACE Oddscope:: DESTINATION ${package_folder})
include(${CMAKE_CURRENT_LIST_DIR}/PublicHeaders.cmake)
foreach(header IN LISTS ODDSCOPE_PUBLIC_HEADERS)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES core/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/oddscope/core/${folder})
endforeach()
write_basic_package_version_file(OddscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${packaging}/OddscopeConfig.cmake ${PROJECT_BINARY_DIR}/OddscopeConfigVersion.cmake
        DESTINATION ${package_folder})

set(programs oddscope-cli)
if(ODDSCOPE_WINDOW)
    list(APPEND programs oddscope)
    install(TARGETS oddscope-layout RUNTIME DESTINATION libexec/oddscope)
    install(FILES ${packaging}/oddscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${packaging}/oddscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${packaging}/org.oddscope.Oddscope.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES resources/icons/oddscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
install(TARGETS ${programs})

foreach(program IN LISTS programs)
    set(page ${PROJECT_BINARY_DIR}/man/${program}.1)
    add_custom_command(OUTPUT ${page} DEPENDS ${program} ${packaging}/ManPage.cmake VERBATIM
                       COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DVERSION=${PROJECT_VERSION}
                               -DOUTPUT=${page} -P ${packaging}/ManPage.cmake)
    add_custom_target(${program}-man ALL DEPENDS ${page})
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${packaging}/completion.bash RENAME ${program}
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endforeach()

install(DIRECTORY resources/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/oddscope)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/oddscope)
install(FILES CHANGELOG.md LICENSE ${packaging}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/oddscope)
foreach(library libcli11-dev libhwy-dev nlohmann-json3-dev)
    install(FILES /usr/share/doc/${library}/copyright RENAME copyright.${library} OPTIONAL
            DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/oddscope)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME oddscope)
set(CPACK_PACKAGE_CONTACT "The Oddscope project")
set(CPACK_PACKAGE_DESCRIPTION
    "Oddscope gives exact reasons for the decisions of a classifier, draws it as an\nordered decision diagram, verifies its properties and explores its sensitivity.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(ODDSCOPE_WINDOW)
    # What is loaded at run time, and so is hidden from dpkg-shlibdeps.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n")
endif()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libhwy-dev, libicu-dev, libpugixml-dev, libzip-dev, pkg-config, zlib1g-dev")
include(CPack)
