file(GLOB sources CONFIGURE_DEPENDS page/*.cpp explorer/*.cpp)
add_library(gcnsim_web STATIC ${sources})
target_link_libraries(gcnsim_web PUBLIC gcnsim_hardware)
foreach(part IN ITEMS page explorer)
  file(GLOB client CONFIGURE_DEPENDS ${part}/client/*)
  gcnsim_embed(gcnsim_web ${part}_files ${CMAKE_CURRENT_SOURCE_DIR}/${part}/client ${client})
endforeach()
file(GLOB_RECURSE lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/traces/lessons/*.s)
gcnsim_embed(gcnsim_web lesson_files ${PROJECT_SOURCE_DIR}/traces/lessons ${lessons})

# cpp-httplib brings OpenSSL and brotli, which would add 2.6 ms to the start of every command. So the server is a
# module that only `explore` loads. It lies in the same place beside bin/ in the build tree as when installed.
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
add_library(gcnsim_http MODULE explorer/http/server.cpp)
target_link_libraries(gcnsim_http PRIVATE PkgConfig::httplib)
target_compile_options(gcnsim_http PRIVATE $<$<CONFIG:Release>:-O0>)
set_target_properties(gcnsim_http PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/gcnsim)
install(TARGETS gcnsim_http DESTINATION lib/gcnsim)
