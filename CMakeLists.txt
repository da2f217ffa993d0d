cmake_minimum_required(VERSION 3.22)
project(QuartoSolver
  VERSION 1.0.0
  DESCRIPTION "Perfect-play solver and analysis tool for the board game Quarto"
  LANGUAGES CXX)

option(QUARTO_BUILD_CLI "Build the quarto-solver program" ${PROJECT_IS_TOP_LEVEL})
option(QUARTO_BUILD_TESTS "Build the tests" ${QUARTO_BUILD_CLI})
option(QUARTO_BUILD_BENCHMARKS "Build the benchmarks" ${QUARTO_BUILD_CLI})
option(QUARTO_INSTALL "Build the shared library and the manual, and install" ${PROJECT_IS_TOP_LEVEL})
option(QUARTO_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})

include(cmake/Warnings.cmake)
include(cmake/Embed.cmake)
find_package(PkgConfig REQUIRED)

add_subdirectory(solver)
if(QUARTO_INSTALL)
  include(cmake/Packaging.cmake)
endif()
if(QUARTO_BUILD_CLI)
  add_subdirectory(cli)
endif()
if(QUARTO_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(QUARTO_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
