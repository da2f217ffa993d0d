# The library with no threads and no front end, as other compilers and processors get it.
cmake_minimum_required(VERSION 3.22)
project(QuartoAlone LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(QUARTO_THREADS OFF CACHE BOOL "")
set(QUARTO_WARNINGS_AS_ERRORS ON CACHE BOOL "")
add_subdirectory(../.. quarto EXCLUDE_FROM_ALL)

add_executable(alone main.cpp)
target_link_libraries(alone PRIVATE quarto_front_end)

# Must not compile.
file(WRITE "${PROJECT_BINARY_DIR}/against.cpp" "#include \"quarto/solver.hpp\"\n")
add_library(against_the_layers OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/against.cpp")
target_include_directories(against_the_layers PRIVATE
  "$<TARGET_PROPERTY:quarto_search,INCLUDE_DIRECTORIES>")
