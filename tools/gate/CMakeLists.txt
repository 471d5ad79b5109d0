file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(gcnsim_tools PRIVATE ${sources})
