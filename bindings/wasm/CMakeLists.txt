# The library as WebAssembly, a project of its own since it needs emscripten. scripts/site builds it.
cmake_minimum_required(VERSION 3.22)
project(QuartoWasm LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
add_compile_options(-msimd128 -fwasm-exceptions)
include(../../cmake/cross/HostHeaders.cmake)
set(QUARTO_THREADS OFF CACHE BOOL "Threads would need special headers from the web server")
add_subdirectory(../.. quarto EXCLUDE_FROM_ALL)
set_source_files_properties(../../solver/platform/compression.cpp
  TARGET_DIRECTORY quarto_platform PROPERTIES HEADER_FILE_ONLY ON)
get_property(layers GLOBAL PROPERTY QUARTO_LAYERS)
set_target_properties(${layers} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
# Here size_t has 32 bits, and the built-in tables are far smaller than that.
set_property(TARGET ${layers} APPEND PROPERTY COMPILE_OPTIONS -Wno-shorten-64-to-32)
# Every visitor downloads the module, so what takes little of its time is made small.
foreach(layer IN ITEMS platform readers play explain research api contest)
  target_compile_options(quarto_${layer} PRIVATE -Os)
endforeach()

add_executable(solver module.cpp compression.cpp)
target_link_libraries(solver PRIVATE quarto_front_end embind)
target_link_options(solver PRIVATE -fwasm-exceptions --no-entry
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
