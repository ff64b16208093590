# Everything that needs no widgets, shared by the studio and the command line.
add_library(editor_core STATIC)
add_source_folders(editor_core document explode export cli
                   import import/aerial import/art import/common import/tiled import/xaml)
target_link_libraries(editor_core PUBLIC gamecore_qt PRIVATE nlohmann_json::nlohmann_json PkgConfig::zstd Qt6::Network)

add_executable(brickloop cli/main.cpp)
target_link_libraries(brickloop PRIVATE editor_core)

add_library(studio_lab STATIC)
add_source_folders(studio_lab lab)
target_link_libraries(studio_lab PUBLIC editor_core player_runtime)
set_target_properties(studio_lab PROPERTIES AUTOMOC ON)
