# Writes ARCHIVE: the part of an exported app that is the same for every game. Under svg/ are the files that a game with
# an SVG needs as well, or in the place of others.
include(${CMAKE_CURRENT_LIST_DIR}/Bundle.cmake)
set(folder ${BUILD}/installer/app)
file(REMOVE_RECURSE ${folder})
bundle(${folder} PROGRAMS brickloop-player)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/app/ DESTINATION ${folder})

bundle(${folder}/svg PROGRAMS brickloop-player brickloop-svg)
file(GLOB_RECURSE files RELATIVE ${folder}/svg ${folder}/svg/*)
foreach(file IN LISTS files)
    if(EXISTS ${folder}/${file} AND NOT file STREQUAL licences/README.txt)
        file(REMOVE ${folder}/svg/${file})
    endif()
endforeach()

file(GLOB_RECURSE files RELATIVE ${folder} ${folder}/*)
cmake_path(GET ARCHIVE PARENT_PATH parent)
file(MAKE_DIRECTORY ${parent})
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${ARCHIVE} --format=zip --mtime=2000-01-01 -- ${files}
                WORKING_DIRECTORY ${folder} COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE ${folder})
