find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend their time in the product, so they are built for a quick compile.
add_compile_options(-O0)
# Each test program links LLVM, which takes lld a tenth of the time.
find_program(GCNSIM_LLD ld.lld HINTS ${LLVM_TOOLS_BINARY_DIR})
if(GCNSIM_LLD)
  cmake_path(GET GCNSIM_LLD PARENT_PATH lld_folder)
  add_link_options(-B${lld_folder} -fuse-ld=lld)
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(gcnsim_test_support STATIC ${sources})
target_link_libraries(gcnsim_test_support PUBLIC gcnsim_web gcnsim_hip_host gcnsim_hardware
                      GTest::gmock GTest::gtest_main ${CMAKE_DL_LIBS})
target_compile_definitions(gcnsim_test_support PRIVATE GCNSIM_LLVM_VERSION="${GCNSIM_LLVM_VERSION}")
add_dependencies(gcnsim_test_support gcnsim)

# A folder that holds *_test.cpp files becomes one program: tests/isa/check is build/tests/isa_check_tests.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM tests REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  string(REPLACE "/" "_" name ${folder}_tests)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE gcnsim_test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  gtest_discover_tests(${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 120
                       PROPERTIES TIMEOUT 900)
endforeach()

# A folder with other needs adds them in a tests.cmake of its own.
file(GLOB_RECURSE extras CONFIGURE_DEPENDS */tests.cmake)
foreach(extra IN LISTS extras)
  include(${extra})
endforeach()
