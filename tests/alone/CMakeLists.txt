# The library with no threads and no front end, as other compilers and processors get it.
cmake_minimum_required(VERSION 3.22)
project(QuartoAlone LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(QUARTO_THREADS OFF CACHE BOOL "")
set(QUARTO_WARNINGS_AS_ERRORS ON CACHE BOOL "")
# The system's compiled fmt suits neither libc++ nor another processor.
include(../../cmake/cross/HostHeaders.cmake)
add_subdirectory(../.. quarto EXCLUDE_FROM_ALL)
# libc++ 16 declares std::rotr with an unsigned count, against the standard.
target_compile_options(quarto_search PRIVATE -Wno-sign-conversion)

add_executable(alone main.cpp)
target_link_libraries(alone PRIVATE quarto_front_end)

if(CMAKE_CROSSCOMPILING)
  # There is no zstd for the other processor, so no table can be read there. The search needs none.
  set_source_files_properties(../../solver/platform/compression.cpp
    TARGET_DIRECTORY quarto_platform PROPERTIES HEADER_FILE_ONLY ON)
  target_sources(alone PRIVATE without_zstd.cpp)
  target_include_directories(alone PRIVATE ../../solver)
  # Its kernel runs nowhere else, so it is tested as it is shipped: optimised.
  target_compile_options(quarto_search PRIVATE -O2)
else()
  target_link_libraries(alone PRIVATE zstd)
endif()
