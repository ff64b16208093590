# The desktop's files, the runtime for apps, the .deb and the portable archive.
set(data ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES linux/brickloop-studio.desktop linux/brickloop-player.desktop DESTINATION ${data}/applications)
install(FILES linux/brickloop.xml DESTINATION ${data}/mime/packages)
install(FILES linux/org.brickloop.Studio.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/brickloop.png DESTINATION ${data}/icons/hicolor/128x128/apps)

function(install_compressed source destination)
    cmake_path(GET source FILENAME name)
    configure_file(${source} ${name} @ONLY)
    execute_process(COMMAND gzip -9nf ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()
foreach(program IN LISTS programs)
    install_compressed(man/${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

set(CPACK_PACKAGE_CONTACT "The Brickloop authors <maintainers@brickloop.invalid>" CACHE STRING "The .deb's maintainer")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
install_compressed(linux/changelog ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins are loaded by name, so no scan of the programs finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-noto-color-emoji)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, libfmt-dev, libexpected-dev, nlohmann-json3-dev")
set(CPACK_DEBIAN_COMPRESSION_TYPE gzip)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
    WORLD_EXECUTE)

find_program(BRICKLOOP_PATCHELF patchelf DOC "Makes bundled programs find their libraries")
if(NOT BRICKLOOP_PATCHELF)
    message(STATUS "Without patchelf, there is no app export and no portable archive")
    return()
endif()

set(run_script ${CMAKE_COMMAND} -DPATCHELF=${BRICKLOOP_PATCHELF} -DSTRIP=${CMAKE_STRIP} -DCOMPILER=${CMAKE_CXX_COMPILER}
    -DPLUGINS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS} -DBUILD=${PROJECT_BINARY_DIR}
    -DTRANSLATIONS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})
set(here ${CMAKE_CURRENT_SOURCE_DIR})

set(app_runtime ${BRICKLOOP_SHARE_DIR}/app-runtime.zip)
add_custom_command(OUTPUT ${app_runtime} VERBATIM COMMENT "Packing the runtime for apps"
    COMMAND ${run_script} -DARCHIVE=${app_runtime} -P ${here}/AppRuntime.cmake
    DEPENDS brickloop-player brickloop-svg AppRuntime.cmake Bundle.cmake app/play app/add-to-menu)
add_custom_target(app-runtime DEPENDS ${app_runtime})
add_dependencies(runtimes app-runtime)

add_custom_target(portable VERBATIM COMMENT "Packing the portable studio"
    COMMAND ${run_script} -DNAME=brickloop-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR} -P ${here}/Portable.cmake)
add_dependencies(portable ${programs} runtimes)
