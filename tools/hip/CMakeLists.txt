# `gcnsim exec` finds the runtime by one relative path, which holds in the build tree and under any prefix.
set(runtime_destination ${CMAKE_INSTALL_LIBDIR}/gcnsim)
file(RELATIVE_PATH runtime_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/gcnsim)
cmake_path(APPEND CMAKE_RUNTIME_OUTPUT_DIRECTORY ${runtime_from_program} OUTPUT_VARIABLE CMAKE_LIBRARY_OUTPUT_DIRECTORY)
cmake_path(NORMAL_PATH CMAKE_LIBRARY_OUTPUT_DIRECTORY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gcnsim_hip_host STATIC ${sources})
target_link_libraries(gcnsim_hip_host PUBLIC gcnsim_report)
file(CONFIGURE OUTPUT runtime_folder.cpp @ONLY CONTENT [=[
namespace gcnsim::hip {
const char* runtime_folder_from_program() { return "@runtime_from_program@"; }
}
]=])
target_sources(gcnsim_hip_host PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/runtime_folder.cpp)

# From the list of symbols: the version script, and a weak definition of each function that refuses the call.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS runtime/symbols.txt)
file(STRINGS runtime/symbols.txt lines REGEX "^[^#]")
string(REGEX MATCHALL "[^ ;]+" words "${lines}")
set(refusals "int gcnsim_refuse(const char* name);\n")
foreach(word IN LISTS words)
  if(word MATCHES "(.*):")
    set(version ${CMAKE_MATCH_1})
    list(APPEND versions ${version})
    continue()
  endif()
  string(APPEND names_${version} " ${word};")
  if(word MATCHES "(.*)_spt$")
    list(APPEND aliases LINKER:--defsym=${word}=${CMAKE_MATCH_1})
  else()
    string(APPEND refusals
           "__attribute__((weak, visibility(\"default\"))) int ${word}(void) { return gcnsim_refuse(__func__); }\n")
  endif()
endforeach()
set(script "gcnsim { global: gcnsimSimulatedGpu; local: *; };\n")
set(empty_script "")
foreach(version IN LISTS versions)
  string(APPEND script "${version} { global:${names_${version}} };\n")
  string(APPEND empty_script "${version} { };\n")
endforeach()
file(CONFIGURE OUTPUT refusals.c CONTENT "${refusals}")
file(CONFIGURE OUTPUT runtime.map CONTENT "${script}")
file(CONFIGURE OUTPUT front.map CONTENT "${empty_script}")
file(CONFIGURE OUTPUT front.c CONTENT "typedef int nothing;\n")

function(use_version_script target name)
  target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/${name})
  set_target_properties(${target} PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name})
endfunction()

file(GLOB sources CONFIGURE_DEPENDS runtime/*.cpp)
add_library(gcnsim-hip SHARED ${sources} ${CMAKE_CURRENT_BINARY_DIR}/refusals.c)
target_link_libraries(gcnsim-hip PRIVATE gcnsim_hip_host gcnsim_hardware ${CMAKE_DL_LIBS})
target_link_options(gcnsim-hip PRIVATE ${aliases} LINKER:--no-undefined LINKER:--as-needed
                    LINKER:--wrap=__cxa_atexit LINKER:-z,nodelete)
set_target_properties(gcnsim-hip PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
use_version_script(gcnsim-hip runtime.map)
install(TARGETS gcnsim-hip DESTINATION ${runtime_destination})

# Empty libraries with the names and symbol versions that programs ask for. Each leads to the one above.
foreach(name IN ITEMS libamdhip64.so libamdhip64.so.5 libamdhip64.so.6 libamdhip64.so.7)
  add_library(${name} SHARED ${CMAKE_CURRENT_BINARY_DIR}/front.c)
  set_target_properties(${name} PROPERTIES PREFIX "" SUFFIX "" INSTALL_RPATH $ORIGIN)
  target_link_libraries(${name} PRIVATE gcnsim-hip)
  target_link_options(${name} PRIVATE LINKER:--no-as-needed)
  use_version_script(${name} front.map)
  install(TARGETS ${name} DESTINATION ${runtime_destination})
  add_dependencies(product ${name})
endforeach()
