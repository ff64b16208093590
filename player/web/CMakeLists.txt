# The web runtime: gamecore as WebAssembly, and the shell around it. Export puts these files into one page.

# The page carries only the screens' translations.
file(GLOB worded CONFIGURE_DEPENDS core/*.cpp ${PROJECT_SOURCE_DIR}/gamecore/screens/*.cpp
     ${PROJECT_SOURCE_DIR}/resources/translations/*.p[oy])
add_custom_command(OUTPUT words.inc DEPENDS ${worded} VERBATIM COMMAND ${BRICKLOOP_CATALOGUES} web words.inc)
add_custom_target(web-words ALL DEPENDS words.inc)

# Never built: this gives clang-tidy and editors a command for these sources.
add_library(web_core OBJECT EXCLUDE_FROM_ALL)
add_source_folders(web_core core)
target_link_libraries(web_core PRIVATE gamecore nlohmann_json::nlohmann_json)
target_include_directories(web_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

find_program(BRICKLOOP_EMXX em++ DOC "Emscripten's C++ compiler, for the web runtime")
find_program(BRICKLOOP_ESBUILD esbuild DOC "Bundles the web runtime's TypeScript")
find_program(BRICKLOOP_WOFF2 woff2_compress DOC "Packs the web runtime's fonts")
if(NOT BRICKLOOP_EMXX OR NOT BRICKLOOP_ESBUILD OR NOT BRICKLOOP_WOFF2)
    message(STATUS "Without em++, esbuild and woff2_compress, there is no web export")
    return()
endif()

set(work ${CMAKE_CURRENT_BINARY_DIR})
set(runtime ${BRICKLOOP_SHARE_DIR}/web)
# The Python that em++ needs may lie only beside it.
cmake_path(GET BRICKLOOP_EMXX PARENT_PATH tools)
set(with_tools ${CMAKE_COMMAND} -E env --modify PATH=path_list_prepend:${tools})
set(emxx ${with_tools} EM_COMPILER_WRAPPER=${CMAKE_CXX_COMPILER_LAUNCHER} ${BRICKLOOP_EMXX} -fwasm-exceptions)
execute_process(COMMAND ${with_tools} em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(MAKE_DIRECTORY ${runtime} ${work}/include)

# Only these libraries' headers: the rest of the system's would hide Emscripten's own.
foreach(header boost/pfr/core.hpp fmt/format.h nlohmann/json.hpp tl/expected.hpp)
    cmake_path(GET header PARENT_PATH library)
    cmake_path(GET library FILENAME name)
    find_path(BRICKLOOP_${name}_HEADERS ${header} REQUIRED)
    file(COPY ${BRICKLOOP_${name}_HEADERS}/${library}/ DESTINATION ${work}/include/${library})
endforeach()

# One unit for each folder, as in the native build.
get_target_property(sources gamecore SOURCES)
file(GLOB own CONFIGURE_DEPENDS core/*.cpp)
foreach(source IN LISTS sources own)
    file(RELATIVE_PATH source ${PROJECT_SOURCE_DIR} ${source})
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} unit)
    list(APPEND units ${unit})
    string(APPEND text_of_${unit} "#include \"${source}\"\n")
endforeach()
list(REMOVE_DUPLICATES units)
foreach(unit IN LISTS units)
    file(CONFIGURE OUTPUT ${unit}.cpp CONTENT "${text_of_${unit}}")
    # What runs in every tick is built for speed too, and the rest only for size.
    set(optimisation -Oz)
    if(unit MATCHES "sim|collision|geometry|draw|expression")
        set(optimisation -Os)
    endif()
    add_custom_command(OUTPUT ${unit}.o DEPENDS ${work}/${unit}.cpp DEPFILE ${unit}.d VERBATIM
        COMMAND ${emxx} ${optimisation} -std=c++20 -ffp-contract=off -DNDEBUG -DFMT_HEADER_ONLY -Wall -Wextra
                -Wno-missing-field-initializers $<$<BOOL:${CMAKE_COMPILE_WARNING_AS_ERROR}>:-Werror>
                -I${PROJECT_SOURCE_DIR} -I${work} -isystem ${work}/include -MMD -MF ${unit}.d -c ${unit}.cpp -o ${unit}.o
        COMMAND_EXPAND_LISTS COMMENT "Compiling ${unit} to WebAssembly")
    list(APPEND objects ${unit}.o)
endforeach()

# Above -O1, em++ passes options that conda-forge's binaryen does not know, so wasm-opt is a step of its own. The stack
# is as large as a desktop's, so that the same games fit.
add_custom_command(OUTPUT ${runtime}/core.js ${runtime}/core.wasm DEPENDS ${objects} VERBATIM
    COMMAND ${emxx} -O1 ${objects} -o ${runtime}/core.js --no-entry -sMODULARIZE -sEXPORT_NAME=createCore
            -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB
            -sINCOMING_MODULE_JS_API=wasmBinary -sEXPORTED_FUNCTIONS=_malloc,_free
            -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8
    COMMAND ${binaryen}/bin/wasm-opt -Oz ${runtime}/core.wasm -o ${runtime}/core.wasm
    COMMAND ${BRICKLOOP_ESBUILD} ${runtime}/core.js --minify --log-level=error --allow-overwrite
            --outfile=${runtime}/core.js
    COMMENT "Linking the web runtime")

file(GLOB shell CONFIGURE_DEPENDS shell/*.ts)
add_custom_command(OUTPUT ${runtime}/shell.js DEPENDS ${shell} VERBATIM
    COMMAND ${BRICKLOOP_ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/shell/main.ts --bundle --minify --target=es2020
            --log-level=warning --outfile=${runtime}/shell.js)

foreach(file page.html style.css notices.txt)
    configure_file(${file} ${runtime}/${file} COPYONLY)
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/resources/fonts/LICENSE.txt ${runtime}/font-licence.txt COPYONLY)

foreach(font Inter-Regular Inter-Bold)
    configure_file(${PROJECT_SOURCE_DIR}/resources/fonts/${font}.otf ${font}.otf COPYONLY)
    add_custom_command(OUTPUT ${runtime}/${font}.woff2 DEPENDS ${work}/${font}.otf VERBATIM
        COMMAND ${BRICKLOOP_WOFF2} ${font}.otf
        COMMAND ${CMAKE_COMMAND} -E rename ${font}.woff2 ${runtime}/${font}.woff2)
    list(APPEND fonts ${runtime}/${font}.woff2)
endforeach()

add_custom_target(web-runtime DEPENDS ${runtime}/core.wasm ${runtime}/shell.js ${fonts})
add_dependencies(web-runtime web-words)
add_dependencies(runtimes web-runtime)
