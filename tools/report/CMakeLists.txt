file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gcnsim_report STATIC ${sources})
target_link_libraries(gcnsim_report PUBLIC gcnsim_api nlohmann_json::nlohmann_json)
