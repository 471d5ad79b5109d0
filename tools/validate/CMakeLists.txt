file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(gcnsim_tools PRIVATE ${sources})

# The data has a library of its own, since a generated source belongs to one directory.
set(base ${PROJECT_SOURCE_DIR}/traces/hardware)
file(GLOB data CONFIGURE_DEPENDS ${base}/*.yaml ${base}/compiled/*.s ${base}/kernels/*.s)
add_library(gcnsim_measurements STATIC)
gcnsim_embed(gcnsim_measurements measurement_files ${base} ${data})
target_link_libraries(gcnsim_tools PRIVATE gcnsim_measurements yaml-cpp)
