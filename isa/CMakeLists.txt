file(GLOB sources CONFIGURE_DEPENDS *.cpp check/*.cpp)
file(GLOB decoder_sources decode*.cpp opcode_table.cpp)
list(REMOVE_ITEM sources ${decoder_sources})
add_library(gcnsim_isa STATIC ${sources})
target_link_libraries(gcnsim_isa PUBLIC fmt::fmt spdlog::spdlog)
target_compile_definitions(gcnsim_isa PUBLIC GCNSIM_VERSION="${PROJECT_VERSION}")

add_subdirectory(semantics)
add_subdirectory(reader)
