add_subdirectory(verify)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/scheduler/verify/[^/]*$")
add_library(gcnsim_scheduler STATIC ${sources})
target_link_libraries(gcnsim_scheduler PUBLIC gcnsim_verify gcnsim_sim gcnsim_reader PRIVATE Boost::headers)
