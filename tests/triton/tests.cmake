foreach(target gfx908 gfx90a gfx942 gfx950)
  add_test(NAME Oracles.Triton/${target} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
           COMMAND tests/triton/python tests/triton/layouts.py ${target} --gcnsim $<TARGET_FILE:gcnsim>)
  set_tests_properties(Oracles.Triton/${target} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
endforeach()

function(add_triton_test name)
  add_test(NAME triton.${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
           COMMAND tests/triton/python -m pytest -q -p no:cacheprovider ${ARGN})
  set_tests_properties(triton.${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77
                       ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python:${PROJECT_SOURCE_DIR}/tests/python)
endfunction()

add_triton_test(device tests/triton/test_device.py)
foreach(target gfx90a gfx942 gfx950)
  add_triton_test(results/${target} tests/triton/test_results.py -k ${target})
endforeach()
