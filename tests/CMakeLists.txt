find_package(rapidcheck REQUIRED)

add_library(test_support OBJECT)
add_source_folders(test_support support bots)
target_link_libraries(test_support PUBLIC editor_core Qt6::Test)

add_executable(record-replay bots/main.cpp)
target_link_libraries(record-replay PRIVATE test_support)

# One program for the suites in some folders, and a ctest test for each suite. A suite is a file NameTest.cpp.
function(add_suites program)
    add_executable(${program} support/main.cpp)
    add_source_folders(${program} ${ARGN})
    set_target_properties(${program} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${program} PRIVATE test_support Qt6::Widgets rapidcheck)
    # Optimising tests would take longer than running them.
    target_compile_options(${program} PRIVATE -O0)
    foreach(folder IN LISTS ARGN)
        file(GLOB suites RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${folder}/*Test.cpp)
        # Otherwise moc does not run again when a suite is added.
        list(TRANSFORM suites PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/ OUTPUT_VARIABLE paths)
        set_property(TARGET ${program} APPEND PROPERTY AUTOGEN_TARGET_DEPENDS ${paths})
        list(TRANSFORM suites REPLACE "\\.cpp$" "")
        foreach(suite IN LISTS suites)
            add_test(NAME ${folder}/${suite} COMMAND ${program} ${suite} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        endforeach()
    endforeach()
endfunction()

set_target_properties(record-replay PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_suites(core-tests gamecore commands)
add_suites(example-tests examples)
add_suites(lab-tests lab)
target_link_libraries(lab-tests PRIVATE studio_lab)

find_package(benchmark REQUIRED)
add_executable(benchmarks EXCLUDE_FROM_ALL)
add_source_folders(benchmarks benchmarks)
target_link_libraries(benchmarks PRIVATE test_support benchmark::benchmark_main)
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_suites(player-tests player)
target_link_libraries(player-tests PRIVATE player_app PkgConfig::sdl2)
add_dependencies(player-tests brickloop-player)
target_compile_definitions(player-tests PRIVATE PLAYER_PROGRAM="$<TARGET_FILE:brickloop-player>")
