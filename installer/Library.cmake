# gamecore, for find_package(Brickloop).
include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Brickloop)

target_compile_features(gamecore INTERFACE cxx_std_20)
# Inline code in the headers must round as the library does, or replays would drift.
target_compile_options(gamecore INTERFACE $<INSTALL_INTERFACE:$<IF:$<CXX_COMPILER_ID:MSVC>,/utf-8,-ffp-contract=off>>)
install(TARGETS gamecore EXPORT Brickloop INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/brickloop)
set_target_properties(gamecore PROPERTIES OUTPUT_NAME brickloop-gamecore)
# Without the folders that are not in this library.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/gamecore DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/brickloop
        FILES_MATCHING PATTERN *.h PATTERN storage EXCLUDE PATTERN paint EXCLUDE PATTERN autopilot EXCLUDE
        PATTERN svg EXCLUDE)
install(EXPORT Brickloop NAMESPACE Brickloop:: FILE BrickloopTargets.cmake DESTINATION ${package})
write_basic_package_version_file(BrickloopConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES BrickloopConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/BrickloopConfigVersion.cmake DESTINATION ${package})
