# Linked statically: the shared library alone takes 20 ms to load.
llvm_map_components_to_libnames(llvm_libraries amdgpuasmparser amdgpudisassembler amdgpudesc amdgpuinfo object
                                debuginfodwarf)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(gcnsim_reader STATIC ${sources})
target_include_directories(gcnsim_reader SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(gcnsim_reader PUBLIC gcnsim_isa PRIVATE ${llvm_libraries} ${CMAKE_DL_LIBS})
# The time goes to LLVM, so this is built for a quick compile.
target_compile_options(gcnsim_reader PRIVATE $<$<CONFIG:Release>:-O1>)
# These share LLVM's MC headers, which take longer to compile than they do.
set_source_files_properties(assembler.cpp encoder.cpp instruction_parser.cpp kernel_directives.cpp
                            macro_directives.cpp parse_session.cpp toolchain.cpp PROPERTIES UNITY_GROUP mc)
set_source_files_properties(descriptors.cpp find_code.cpp image.cpp loaded_program.cpp references.cpp
                            PROPERTIES UNITY_GROUP load)
set_source_files_properties(listing_writer.cpp object_listing.cpp source_listing.cpp PROPERTIES UNITY_GROUP list)
set_source_files_properties(dialects.cpp disassembly_text.cpp expansions.cpp repairs.cpp source.cpp target_choice.cpp
                            text.cpp typography.cpp PROPERTIES UNITY_GROUP text)
set_source_files_properties(containers.cpp elf.cpp files.cpp guard.cpp metadata.cpp reader.cpp
                            PROPERTIES UNITY_GROUP files)
file(GLOB clrx_sources CONFIGURE_DEPENDS clrx/*.cpp)
set_source_files_properties(${clrx_sources} PROPERTIES UNITY_GROUP clrx)
# The C library's <link.h> defines as macros what LLVM's ELF.h declares.
set_source_files_properties(assembler_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT CMAKE_UNITY_BUILD)
  set_target_properties(gcnsim_reader PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()
