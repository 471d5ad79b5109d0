file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gcnsim_api STATIC ${sources})
target_link_libraries(gcnsim_api PUBLIC gcnsim_scheduler PRIVATE yaml-cpp Boost::headers)

# The installed library holds all of gcnsim and LLVM, and exports only what its headers declare. So it can share a
# process with another LLVM.
add_library(gcnsim_library SHARED $<TARGET_OBJECTS:gcnsim_api>)
target_link_libraries(gcnsim_library PRIVATE gcnsim_scheduler)
target_link_options(gcnsim_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
                    LINKER:--no-undefined LINKER:--as-needed LINKER:-z,nodelete)
target_compile_features(gcnsim_library PUBLIC cxx_std_20)
# Options and results gain fields, so a program is compiled again for each release.
set_target_properties(gcnsim_library PROPERTIES OUTPUT_NAME gcnsim EXPORT_NAME gcnsim SOVERSION ${PROJECT_VERSION}
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
                      LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
add_dependencies(product gcnsim_library)

# In lib/ on every system, since the library finds its assembler at ../bin/gcnsim.
install(TARGETS gcnsim_library EXPORT gcnsim LIBRARY DESTINATION lib INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ ${PROJECT_SOURCE_DIR}/isa/include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT gcnsim NAMESPACE gcnsim:: FILE gcnsim-config.cmake DESTINATION lib/cmake/gcnsim)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(gcnsim-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gcnsim-config-version.cmake DESTINATION lib/cmake/gcnsim)
