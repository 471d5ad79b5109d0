find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19)
# Linked statically: the shared library alone takes 20 ms to load.
llvm_map_components_to_libnames(llvm_libraries amdgpuasmparser amdgpudisassembler amdgpudesc amdgpuinfo object)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gcnsim_reader STATIC ${sources})
target_include_directories(gcnsim_reader SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(gcnsim_reader PUBLIC gcnsim_isa PRIVATE ${llvm_libraries})
# The time goes to LLVM, so this is built for a quick compile.
target_compile_options(gcnsim_reader PRIVATE $<$<CONFIG:Release>:-O1>)
