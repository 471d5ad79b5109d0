# The opcode table, its decoder and the semantics are compiled apart from the rest of the room, with their own options.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gcnsim_semantics OBJECT ${sources} ${decoder_sources})
target_link_libraries(gcnsim_semantics PRIVATE fmt::fmt)
target_sources(gcnsim_isa PRIVATE $<TARGET_OBJECTS:gcnsim_semantics>)

# These let the compiler vectorise the lane loops. None of them changes a result.
target_compile_options(gcnsim_semantics PRIVATE -fno-math-errno -fno-trapping-math
  "$<IF:$<CXX_COMPILER_ID:GNU>,-fvect-cost-model=dynamic;-fno-tree-loop-distribute-patterns,-Wno-pass-failed>")
# Its loads are broadcasts, which must not be merged into one load and many shuffles.
set_source_files_properties(matrix_tiles.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
