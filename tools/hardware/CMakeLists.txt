file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(gcnsim_hardware STATIC ${sources})
target_link_libraries(gcnsim_hardware PUBLIC gcnsim_report PRIVATE yaml-cpp ${CMAKE_DL_LIBS})

set(base ${PROJECT_SOURCE_DIR}/traces/hardware)
file(GLOB data CONFIGURE_DEPENDS ${base}/*.yaml ${base}/compiled/*.s ${base}/kernels/*.s)
gcnsim_embed(gcnsim_hardware measurement_files ${base} ${data})
