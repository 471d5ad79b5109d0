file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(gcnsim_scheduler STATIC ${sources})
target_link_libraries(gcnsim_scheduler PUBLIC gcnsim_sim gcnsim_reader PRIVATE Boost::headers)
