# The HIP programs that the tests run under `gcnsim exec`. hipcc is slow, so each is built once, for one target.
set(hip_sources ${CMAKE_CURRENT_LIST_DIR}/programs)
set(hip_programs ${CMAKE_CURRENT_BINARY_DIR}/hip)
file(MAKE_DIRECTORY ${hip_programs})

function(add_hip_program output source target)
  add_custom_command(OUTPUT ${hip_programs}/${output} DEPENDS ${hip_sources}/${source} ${hip_sources}/expect.hpp
                     COMMAND hipcc -std=c++17 -O2 -w --offload-arch=${target} ${hip_sources}/${source}
                             -o ${hip_programs}/${output} ${ARGN}
                     COMMENT "Building ${output} with hipcc" VERBATIM)
  add_custom_target(hip_program_${output} DEPENDS ${hip_programs}/${output})
  add_dependencies(tools_hip_tests hip_program_${output})
endfunction()

add_hip_program(kernels kernels.hip gfx906)
add_hip_program(runtime runtime.hip gfx90a)
add_hip_program(module.hsaco module.hip gfx90a --genco)
add_hip_program(variables.hsaco variables.hip gfx90a --genco)
add_hip_program(counter counter.hip gfx90a -g)
add_hip_program(softmax ../../../../traces/examples/softmax.hip gfx90a -O3 -gline-tables-only)
add_hip_program(rocprim rocprim.hip gfx90a)
add_hip_program(rocrand rocrand.hip gfx900 -lrocrand)
add_dependencies(tools_hip_tests product)
