file(GLOB sources CONFIGURE_DEPENDS *.cpp check/*.cpp)
add_library(gcnsim_isa STATIC ${sources})
target_link_libraries(gcnsim_isa PUBLIC fmt::fmt)

add_subdirectory(semantics)
add_subdirectory(reader)
