# What is installed, and the two Debian packages. packaging/bootstrap package runs this through CPack.
include(GNUInstallDirs)
set(id org.batchwright.Batchwright)
set(data ${CMAKE_INSTALL_DATADIR})

# Debian wants manual pages and changelogs compressed, with no date inside.
function(install_compressed file name folder component)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${component}/${name}.gz)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${component})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    execute_process(COMMAND gzip -9n INPUT_FILE ${file} OUTPUT_FILE ${output})
    install(FILES ${output} DESTINATION ${folder} COMPONENT ${component})
endfunction()

foreach(program batchwright batchwright-cli)
    install(TARGETS ${program} COMPONENT ${program})
    install(FILES linux/copyright DESTINATION ${data}/doc/${program} COMPONENT ${program})
    install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/linux/${program}.1 ${program}.1 ${CMAKE_INSTALL_MANDIR}/man1 ${program})
    install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/linux/changelog changelog ${data}/doc/${program} ${program})
endforeach()

install(FILES linux/${id}.desktop DESTINATION ${data}/applications COMPONENT batchwright)
install(FILES linux/${id}.metainfo.xml DESTINATION ${data}/metainfo COMPONENT batchwright)
install(FILES linux/${id}.xml DESTINATION ${data}/mime/packages COMPONENT batchwright)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/batchwright.svg RENAME ${id}.svg
        DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT batchwright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${data}/doc/batchwright COMPONENT batchwright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/lessons DESTINATION ${data}/doc/batchwright COMPONENT batchwright)
if(own_highlighter)
    install(DIRECTORY ${own_highlighter}/notices/ DESTINATION ${data}/doc/batchwright/ksyntaxhighlighting COMPONENT batchwright)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "Batchwright <batchwright@example.invalid>" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "assistant to write, explain, price and mend Slurm job scripts")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_BATCHWRIGHT_PACKAGE_NAME batchwright)
set(CPACK_DEBIAN_BATCHWRIGHT_DESCRIPTION "The window: a wizard, an editor that explains and checks a script, charts of
what finished jobs wasted, and lessons. It works offline, in English, French
and Korean.")
# Plugins and fonts are loaded at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_BATCHWRIGHT_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), qt6-translations-l10n, fonts-dejavu-core, fonts-nanum | fonts-noto-cjk")
set(CPACK_DEBIAN_BATCHWRIGHT_PACKAGE_RECOMMENDS batchwright-cli)
set(CPACK_DEBIAN_BATCHWRIGHT_PACKAGE_SUGGESTS "shellcheck, fcitx5-frontend-qt6")

set(CPACK_DEBIAN_BATCHWRIGHT-CLI_PACKAGE_NAME batchwright-cli)
set(CPACK_DEBIAN_BATCHWRIGHT-CLI_DESCRIPTION "The command line, for login nodes and for checking a site's documentation.
It needs no graphical library.")
set(CPACK_DEBIAN_BATCHWRIGHT-CLI_PACKAGE_RECOMMENDS qt6-translations-l10n)
include(CPack)
