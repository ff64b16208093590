# Otherwise position-independent code may not inline a function that other files can see.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# Free of Qt: a stray Qt include fails to compile here.
add_library(gamecore STATIC)
add_source_folders(gamecore base geometry collision animation sound expression model tiles sim sim/motion catalog
                   catalog/triggers catalog/actions catalog/behaviours catalog/functions references compile draw
                   playback format sim/grid sim/navigation screens)
target_link_libraries(gamecore PUBLIC fmt::fmt tl::expected PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(gamecore PRIVATE $<BUILD_INTERFACE:Boost::headers>)

# Apart from gamecore because it needs threads, which the web player has not.
find_package(Threads REQUIRED)
add_library(autopilot STATIC)
add_source_folders(autopilot autopilot)
target_link_libraries(autopilot PUBLIC gamecore PRIVATE Threads::Threads)

add_library(gamecore_qt STATIC)
target_link_libraries(gamecore_qt PRIVATE PkgConfig::codecs)
add_source_folders(gamecore_qt storage paint paint/blit)
target_link_libraries(gamecore_qt PUBLIC gamecore resources Qt6::Gui PRIVATE PkgConfig::libzip PkgConfig::sndfile
                      PkgConfig::hwy ZLIB::ZLIB)

# Draws SVG for the other programs, so that they can stop it and need not load librsvg.
add_executable(brickloop-svg svg/main.cpp)
target_link_libraries(brickloop-svg PRIVATE PkgConfig::rsvg)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    # A sanitizer's shadow memory is far past the limit that the program sets itself.
    target_compile_options(brickloop-svg PRIVATE -fno-sanitize=all)
    target_link_options(brickloop-svg PRIVATE -fno-sanitize=all)
endif()
add_dependencies(gamecore_qt brickloop-svg)
