foreach(target gfx908 gfx90a gfx942 gfx950)
  add_test(NAME Oracles.Triton/${target} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
           COMMAND tests/triton/python tests/triton/layouts.py ${target} --gcnsim $<TARGET_FILE:gcnsim>)
  set_tests_properties(Oracles.Triton/${target} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
endforeach()
