add_test(NAME browser.install COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/install.sh)
set_tests_properties(browser.install PROPERTIES FIXTURES_SETUP npm_packages)
foreach(suite report explorer trust course server firefox)
  add_test(NAME browser.${suite} COMMAND node ${CMAKE_CURRENT_LIST_DIR}/${suite}.test.js
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(browser.${suite} PROPERTIES FIXTURES_REQUIRED npm_packages TIMEOUT 600
                       ENVIRONMENT GCNSIM_BUILD=${PROJECT_BINARY_DIR})
endforeach()
