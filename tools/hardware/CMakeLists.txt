file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(gcnsim_hardware STATIC ${sources})
target_link_libraries(gcnsim_hardware PUBLIC gcnsim_report PRIVATE Boost::headers yaml-cpp ${CMAKE_DL_LIBS})
# Nearly all of the time that a trace takes.
set_source_files_properties(trace/wave_file.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

set(base ${PROJECT_SOURCE_DIR}/traces/hardware)
file(GLOB data CONFIGURE_DEPENDS ${base}/*.yaml ${base}/compiled/*.s ${base}/kernels/*.s)
gcnsim_embed(gcnsim_hardware measurement_files ${base} ${data})
