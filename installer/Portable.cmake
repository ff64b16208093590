# Writes packages/NAME.tar.gz: the studio with its libraries, which runs from wherever it is unpacked.
include(${CMAKE_CURRENT_LIST_DIR}/Bundle.cmake)
set(folder ${BUILD}/installer/${NAME})
file(REMOVE_RECURSE ${folder})
bundle(${folder} PROGRAMS brickloop brickloop-studio brickloop-player brickloop-svg
       PLUGINS tls/libqopensslbackend imageformats/libqtiff printsupport/libcupsprintersupport)
file(COPY ${BUILD}/share DESTINATION ${folder})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/../resources/examples DESTINATION ${folder})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/../docs/ DESTINATION ${folder}/manual)

file(MAKE_DIRECTORY ${BUILD}/packages)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar czf ${BUILD}/packages/${NAME}.tar.gz ${NAME}
                WORKING_DIRECTORY ${BUILD}/installer COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE ${folder})
