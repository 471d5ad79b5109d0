find_package(CLI11 REQUIRED)

# Everything but main(), so that tests and the HIP runtime can use it.
file(GLOB sources CONFIGURE_DEPENDS api/*.cpp cli/*.cpp cli/commands/*.cpp hardware/*/*.cpp report/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(gcnsim_tools STATIC ${sources})
target_link_libraries(gcnsim_tools PUBLIC gcnsim_scheduler nlohmann_json::nlohmann_json
                                   PRIVATE CLI11::CLI11)
target_compile_definitions(gcnsim_tools PRIVATE GCNSIM_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and this halves its build time.
target_compile_options(gcnsim_tools PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(gcnsim cli/main.cpp)
target_link_libraries(gcnsim PRIVATE gcnsim_tools)
install(TARGETS gcnsim)

# What `tools/dev build` builds: the program and whatever it loads.
add_custom_target(product)
add_dependencies(product gcnsim)

foreach(part IN ITEMS hardware hip web/explorer web/page scripts/package)
  add_subdirectory(${part})
endforeach()
