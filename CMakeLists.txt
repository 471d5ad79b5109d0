cmake_minimum_required(VERSION 3.25)
project(gcnsim VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Cycle-level simulator and instruction scheduler for AMD GCN")

option(GCNSIM_TESTS "Build the tests" OFF)
option(GCNSIM_WERROR "Treat compiler warnings as errors" OFF)
# Library headers take most of the compile time, so a clean build is about three times faster this way.
option(CMAKE_UNITY_BUILD "Compile several sources at a time" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Sources in a unity batch")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# libgcnsim and the stand-in HIP runtime are shared libraries made from the same objects as the program.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The host must not fuse a*b+c: v_mad_f32 rounds twice.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
if(GCNSIM_WERROR)
  add_compile_options(-Werror)
endif()
include_directories(${PROJECT_SOURCE_DIR} isa/include tools/api/include)

find_package(Boost REQUIRED)
find_package(fmt REQUIRED)
file(STRINGS .llvm-version GCNSIM_LLVM_VERSION)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS .llvm-version)
find_package(LLVM ${GCNSIM_LLVM_VERSION}.1 REQUIRED CONFIG HINTS /usr/lib/llvm-${GCNSIM_LLVM_VERSION})
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Z3 REQUIRED IMPORTED_TARGET z3)
find_package(spdlog REQUIRED)
find_package(TBB REQUIRED)
find_package(yaml-cpp REQUIRED)

include(GNUInstallDirs)
include(tools/scripts/cmake/embed.cmake)

add_subdirectory(isa)
add_subdirectory(sim)
add_subdirectory(scheduler)
add_subdirectory(tools)

if(GCNSIM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
