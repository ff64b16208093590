# Linking `resources` builds the examples, fonts and icons into a program.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} examples/* kits/* lessons/* tutorials/*
     fonts/*.otf icons/*)
add_library(resource_objects OBJECT)
qt_add_resources(resource_objects bundled PREFIX / FILES ${files})
# Imported Sokoban sets play with the art and rules of this example.
qt_add_resources(resource_objects sokoban_kit PREFIX /kits/sokoban BASE examples/crates FILES examples/crates/game.json)
target_link_libraries(resource_objects PRIVATE Qt6::Core)

find_program(BRICKLOOP_LCONVERT lconvert HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS translations/*.po)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM code)
    add_custom_command(OUTPUT ${code}.qm DEPENDS ${catalogue} VERBATIM
        COMMAND ${BRICKLOOP_LCONVERT} --no-untranslated -o ${code}.qm ${catalogue})
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${code}.qm)
endforeach()
qt_add_resources(resource_objects translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_library(resources INTERFACE)
target_link_libraries(resources INTERFACE $<TARGET_OBJECTS:resource_objects>)
add_dependencies(resources resource_objects)
