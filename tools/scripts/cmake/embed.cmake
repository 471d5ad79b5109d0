# gcnsim_embed(<target> <function> <base directory> <file>...)
#
# Compiles files into <target>, so that the installed program needs no data directory. Defines
# `std::span<const gcnsim::EmbeddedFile> gcnsim::<function>()`; each name is relative to <base directory>.
function(gcnsim_embed target function base)
  set(blobs "")
  set(symbols "")
  set(entries "")
  set(index 0)
  foreach(path IN LISTS ARGN)
    file(RELATIVE_PATH name ${base} ${path})
    set(symbol ${function}_${index})
    # Compiler caches do not see into .incbin, so the source must change with the file.
    file(SHA1 ${path} digest)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    string(APPEND blobs "/* ${digest} */\n")
    string(APPEND blobs "${symbol}_begin: .incbin \"${path}\"\n${symbol}_end:\n")
    string(APPEND symbols "extern \"C\" const char ${symbol}_begin[], ${symbol}_end[];\n")
    string(APPEND entries "      {\"${name}\", {${symbol}_begin, ${symbol}_end}},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [=[
#include "isa/embedded_file.hpp"
asm(R"blobs(.pushsection .rodata
@blobs@.popsection)blobs");
#pragma GCC visibility push(hidden)
@symbols@#pragma GCC visibility pop
namespace gcnsim {
std::span<const EmbeddedFile> @function@() {
  static const EmbeddedFile files[] = {
@entries@  };
  return files;
}
}
]=])
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
