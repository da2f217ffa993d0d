cmake_minimum_required(VERSION 3.22)
project(QuartoSolver
  VERSION 3.0.0
  DESCRIPTION "Perfect-play solver and analysis tool for the board game Quarto"
  LANGUAGES CXX)

option(QUARTO_BUILD_CLI "Build the quarto-solver program" ${PROJECT_IS_TOP_LEVEL})
# The program builds without these two packages. The presets insist on them.
if(QUARTO_BUILD_CLI)
  find_package(doctest QUIET)
  find_package(benchmark QUIET)
endif()
option(QUARTO_BUILD_TESTS "Build the tests (needs doctest)" ${doctest_FOUND})
option(QUARTO_BUILD_BENCHMARKS "Build the benchmarks (needs Google Benchmark)" ${benchmark_FOUND})
option(QUARTO_INSTALL "Build the shared library and the manual, and install" ${PROJECT_IS_TOP_LEVEL})
option(QUARTO_THREADS "Search on several threads (needs oneTBB)" ON)
option(QUARTO_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})

# Most of the time to compile or lint a file goes into library headers, so files are taken in
# batches. Names that are local to a file must therefore still be unique in their target.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
endif()

include(cmake/Warnings.cmake)
include(cmake/Embed.cmake)
include(cmake/Layers.cmake)
find_package(PkgConfig REQUIRED)

add_subdirectory(solver)
if(QUARTO_INSTALL)
  include(cmake/packaging/Packaging.cmake)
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
if(QUARTO_BUILD_CLI)
  add_subdirectory(checker)
endif()
