# Everything that needs no widgets, shared by the studio and the command line.
add_library(editor_core STATIC)
add_source_folders(editor_core document explode import export cli)
target_link_libraries(editor_core PUBLIC gamecore_qt)

add_executable(brickloop cli/main.cpp)
target_link_libraries(brickloop PRIVATE editor_core)
