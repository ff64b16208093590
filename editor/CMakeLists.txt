# Importers register themselves and nothing refers to them, so the linker would drop them from a static library.
add_library(importers OBJECT)
file(GLOB import_folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS import/*/*.cpp)
list(TRANSFORM import_folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES import_folders)
add_source_folders(importers import ${import_folders})
target_link_libraries(importers PRIVATE gamecore_qt nlohmann_json::nlohmann_json PkgConfig::zstd Qt6::Network GIF::GIF
                      PkgConfig::exif PkgConfig::webp)

# Everything that needs no widgets, shared by the studio and the command line. Linking it links every importer.
add_library(editor_core STATIC)
add_source_folders(editor_core document explode export marking tutorial cli)
target_link_libraries(editor_core PUBLIC gamecore_qt autopilot Qt6::Concurrent
                      PRIVATE nlohmann_json::nlohmann_json GIF::GIF ZLIB::ZLIB
                      INTERFACE importers $<TARGET_OBJECTS:importers>)

add_executable(brickloop cli/main.cpp)
target_link_libraries(brickloop PRIVATE editor_core)

add_library(studio_lab STATIC)
add_source_folders(studio_lab lab)
target_link_libraries(studio_lab PUBLIC editor_core player_runtime)

add_library(studio STATIC)
add_source_folders(studio widgets fields level palette tiles drawing pixels timeline rules assets playtest
                   autopilot marksheet guide app)
target_link_libraries(studio PUBLIC studio_lab PRIVATE Qt6::PrintSupport Qt6::Svg)
set_target_properties(editor_core studio_lab studio PROPERTIES AUTOMOC ON)

# Help shows the manual from inside the program.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(studio manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(brickloop-studio app/main.cpp)
target_link_libraries(brickloop-studio PRIVATE studio)
