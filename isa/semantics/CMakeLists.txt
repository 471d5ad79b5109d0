file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(gcnsim_isa PRIVATE ${sources})

# These let the compiler vectorise the lane loops. None of them changes a result.
target_compile_options(gcnsim_isa PRIVATE -fno-math-errno -fno-trapping-math
                       "$<IF:$<CXX_COMPILER_ID:GNU>,-fvect-cost-model=dynamic;-fno-tree-loop-distribute-patterns,-Wno-pass-failed>")
