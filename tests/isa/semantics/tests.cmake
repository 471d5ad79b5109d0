# The opcode table is held against LLVM's own.
target_include_directories(isa_semantics_tests SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
