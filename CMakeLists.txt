cmake_minimum_required(VERSION 3.25)
project(Brickloop VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Installed programs find a Qt that lies outside the system's folders.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
# The programs look for their data in ../share/brickloop, here as where they are installed.
set(BRICKLOOP_SHARE_DIR ${PROJECT_BINARY_DIR}/share/brickloop)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Multimedia Concurrent Network PrintSupport Svg Test)
find_package(Boost 1.75 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52 fontconfig)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp libwebpdemux)
pkg_check_modules(hwy REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET flac libmpg123)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(xkb REQUIRED IMPORTED_TARGET xkbcommon-x11)

# The system's Python, which is the one that has polib.
find_program(BRICKLOOP_PYTHON python3 HINTS /usr/bin REQUIRED)
set(BRICKLOOP_CATALOGUES ${BRICKLOOP_PYTHON} -B ${PROJECT_SOURCE_DIR}/resources/translations/catalogues.py)

# Fused multiply-add would make a replay depend on the processor.
if(MSVC)
    add_compile_options(/fp:precise /utf-8 /bigobj)
else()
    add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()
# g++ 12 sees overlapping copies in plain std::string code (its bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
add_compile_definitions(QT_NO_KEYWORDS BRICKLOOP_VERSION="${PROJECT_VERSION}")
# Later Qts deprecate calls whose replacements 6.4 lacks.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()
include_directories(${PROJECT_SOURCE_DIR})

# Adds the sources in the given folders to a target. Each folder compiles as one unit, because parsing Qt's headers
# takes far longer than parsing our files. Private names must therefore be unique within a folder.
function(add_source_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${sources})
    endforeach()
endfunction()

# The runtimes that exported games carry. Each is added only if its tools are installed.
add_custom_target(runtimes ALL)

add_subdirectory(resources)
add_subdirectory(gamecore)
add_subdirectory(player)
add_subdirectory(editor)
add_subdirectory(installer)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
