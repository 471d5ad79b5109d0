file(GLOB sources CONFIGURE_DEPENDS *.cpp)
file(GLOB web CONFIGURE_DEPENDS client/*)
add_library(gcnsim_page STATIC ${sources})
target_compile_options(gcnsim_page PRIVATE $<$<CONFIG:Release>:-O1>)
gcnsim_embed(gcnsim_page page_files ${CMAKE_CURRENT_SOURCE_DIR}/client ${web})

# The commands call this library, and it uses their jobs and reports.
target_link_libraries(gcnsim_page PUBLIC gcnsim_tools)
target_link_libraries(gcnsim_tools PUBLIC gcnsim_page)
