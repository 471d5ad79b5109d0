# A project of somebody else's, which knows gcnsim only as it is installed.
cmake_minimum_required(VERSION 3.25)
project(outside LANGUAGES CXX)
find_package(gcnsim 0.1 REQUIRED)
add_executable(app app.cpp)
target_link_libraries(app gcnsim::gcnsim)
target_compile_options(app PRIVATE -Wall -Wextra -Wpedantic -Werror)
