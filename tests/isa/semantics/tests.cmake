# The opcode table is held against LLVM's own.
find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19)
target_include_directories(isa_semantics_tests SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
