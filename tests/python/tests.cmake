foreach(suite commands arrays process docs)
  add_test(NAME python.${suite} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
           COMMAND /usr/bin/python3 -B -m pytest -q -p no:cacheprovider tests/python/test_${suite}.py)
  set_tests_properties(python.${suite} PROPERTIES TIMEOUT 600 ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endforeach()

# pip builds in the checkout's build/, where nothing else may then run.
if(PROJECT_BINARY_DIR STREQUAL ${PROJECT_SOURCE_DIR}/build)
  add_test(NAME python.install WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
           COMMAND /usr/bin/python3 -B -m pytest -q -p no:cacheprovider tests/python/test_install.py)
  set_tests_properties(python.install PROPERTIES TIMEOUT 900 RUN_SERIAL ON)
endif()
