add_test(NAME Compatibility.Released COMMAND python3 -B ${CMAKE_CURRENT_LIST_DIR}/released.py)
set_tests_properties(Compatibility.Released PROPERTIES TIMEOUT 900 ENVIRONMENT GCNSIM=${PROJECT_BINARY_DIR}/bin/gcnsim)
