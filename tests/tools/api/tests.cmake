add_dependencies(tools_api_tests product)

# It links the library alone, so that `tools/dev race` builds no more than that.
add_executable(two_sessions ${CMAKE_CURRENT_LIST_DIR}/threads/two_sessions.cpp)
target_link_libraries(two_sessions PRIVATE gcnsim_api GTest::gtest_main)
set_target_properties(two_sessions PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME Threads.TwoSessions COMMAND two_sessions WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
