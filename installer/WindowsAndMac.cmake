# Untested: nothing here has been run on either system. It needs Qt 6.5 or later.
if(WIN32)
    set_target_properties(brickloop-studio brickloop-player PROPERTIES WIN32_EXECUTABLE ON)
    set(CPACK_GENERATOR NSIS ZIP)
    set(CPACK_PACKAGE_EXECUTABLES brickloop-studio "Brickloop Studio" brickloop-player "Brickloop Player")
    set(CPACK_PACKAGE_INSTALL_DIRECTORY Brickloop)
    set(CPACK_NSIS_MODIFY_PATH ON)
    set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
    set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
        WriteRegStr HKCR ".brickloop" "" "Brickloop.Game"
        WriteRegStr HKCR "Brickloop.Game\shell\open\command" "" '"$INSTDIR\bin\brickloop-player.exe" "%1"'
        WriteRegStr HKCR "Brickloop.Game\shell\edit\command" "" '"$INSTDIR\bin\brickloop-studio.exe" "%1"']])
    set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
        DeleteRegKey HKCR ".brickloop"
        DeleteRegKey HKCR "Brickloop.Game"]])
    # Qt's own tool copies only Qt's libraries.
    install(TARGETS ${programs} RUNTIME_DEPENDENCIES PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" "^[Qq]t6"
            POST_EXCLUDE_REGEXES "[Ss]ystem32" DIRECTORIES ${CMAKE_PREFIX_PATH}/bin)
    foreach(program IN LISTS programs)
        qt_generate_deploy_app_script(TARGET ${program} OUTPUT_SCRIPT script)
        install(SCRIPT ${script})
    endforeach()
else()
    # A disk image with the installed tree. Its programs use the libraries where the build found them.
    set(CPACK_GENERATOR DragNDrop)
    set(CPACK_DMG_VOLUME_NAME Brickloop)
    set(CPACK_DMG_DISABLE_APPLICATIONS_SYMLINK ON)
endif()
