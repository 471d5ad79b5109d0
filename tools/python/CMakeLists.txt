set(GCNSIM_PYTHON "" CACHE STRING "A Python to build the package for, in the build folder's python/")

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
add_library(gcnsim_python_calls STATIC EXCLUDE_FROM_ALL ${sources})
target_link_libraries(gcnsim_python_calls PUBLIC gcnsim_web gcnsim_hip_host)

# The package as it is installed, made of links, so that PYTHONPATH can name it.
set(package ${PROJECT_BINARY_DIR}/python/gcnsim)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/gcnsim gcnsim/*.py gcnsim/*.pyi gcnsim/*.typed)
file(MAKE_DIRECTORY ${package}/_native ${package}/triton)
foreach(file IN LISTS files)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/gcnsim/${file} ${package}/${file} SYMBOLIC)
endforeach()
file(CREATE_LINK ${PROJECT_BINARY_DIR}/bin ${package}/bin SYMBOLIC)

# Builds the module for one interpreter, as the target core.ABI. One that has gone, as a virtual environment may, is
# passed over.
function(gcnsim_python_module interpreter)
  execute_process(COMMAND ${interpreter} -c "import sysconfig as s; print(s.get_config_var('SOABI'), s.get_path('include'), sep=';')"
                  OUTPUT_VARIABLE facts OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  list(POP_FRONT facts abi headers)
  if(NOT abi OR TARGET core.${abi})
    return()
  endif()
  set(folder ${PROJECT_SOURCE_DIR}/tools/python/native/module)
  add_library(core.${abi} MODULE ${folder}/core.cpp)
  target_include_directories(core.${abi} SYSTEM PRIVATE ${headers})
  target_link_libraries(core.${abi} PRIVATE gcnsim_python_calls)
  # Triton carries an LLVM of its own, so nothing but the entry point is exported.
  target_link_options(core.${abi} PRIVATE LINKER:--version-script=${folder}/exports.map LINKER:--as-needed
                      LINKER:--gc-sections)
  set_target_properties(core.${abi} PROPERTIES PREFIX "" LINK_DEPENDS ${folder}/exports.map
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/python/gcnsim/_native)
  add_dependencies(core.${abi} gcnsim)
endfunction()

if(GCNSIM_TESTS)
  gcnsim_python_module(/usr/bin/python3)
  gcnsim_python_module(${PROJECT_BINARY_DIR}/triton/bin/python)
endif()
if(GCNSIM_PYTHON)
  gcnsim_python_module(${GCNSIM_PYTHON})
endif()
