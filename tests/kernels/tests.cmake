# Compiled programs, run through the command line against the same source on the CPU.
function(add_oracle_test name)
  add_test(NAME Oracles.${name} COMMAND python3 -B tests/kernels/run.py --gcnsim $<TARGET_FILE:gcnsim> ${ARGN}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(Oracles.${name} PROPERTIES TIMEOUT 900)
endfunction()

foreach(target gfx600 gfx803 gfx900 gfx90a gfx942 gfx950)
  add_oracle_test(Kernels/${target} kernels ${target})
endforeach()
add_oracle_test(RandomPrograms random)
add_oracle_test(MathFunctions math gfx803 gfx90a)
