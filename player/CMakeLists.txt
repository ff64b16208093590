add_library(player_runtime STATIC)
add_source_folders(player_runtime runtime)
target_link_libraries(player_runtime PUBLIC gamecore_qt Qt6::Widgets PRIVATE Qt6::Multimedia PkgConfig::sdl2
                      PkgConfig::xkb)

add_library(player_app STATIC)
add_source_folders(player_app app)
target_link_libraries(player_app PUBLIC player_runtime)
set_target_properties(player_runtime player_app PROPERTIES AUTOMOC ON)

add_executable(brickloop-player app/main.cpp)
target_link_libraries(brickloop-player PRIVATE player_app)

add_subdirectory(web)
