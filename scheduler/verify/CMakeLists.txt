# A proof is worth something only if it shares no logic with the scheduler, so this links nothing of it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gcnsim_verify STATIC ${sources})
target_link_libraries(gcnsim_verify PUBLIC gcnsim_sim PRIVATE PkgConfig::Z3)

# A static library may leave symbols open, and a shared one may not. So this fails to link if the verifier ever calls
# the scheduler.
if(GCNSIM_TESTS)
  add_library(gcnsim_verify_alone SHARED $<TARGET_OBJECTS:gcnsim_verify>)
  target_link_libraries(gcnsim_verify_alone PRIVATE gcnsim_sim PkgConfig::Z3)
  target_link_options(gcnsim_verify_alone PRIVATE LINKER:--no-undefined)
endif()
