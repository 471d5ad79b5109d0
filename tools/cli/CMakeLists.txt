find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(gcnsim ${sources})
target_link_libraries(gcnsim PRIVATE gcnsim_web gcnsim_hip_host gcnsim_hardware CLI11::CLI11 ${CMAKE_DL_LIBS})
# LLVM's tables hold 20,000 pointers, which every start relocates.
target_link_options(gcnsim PRIVATE LINKER:-z,pack-relative-relocs LINKER:--gc-sections)
install(TARGETS gcnsim)
add_dependencies(gcnsim gcnsim_http)
add_dependencies(product gcnsim)
