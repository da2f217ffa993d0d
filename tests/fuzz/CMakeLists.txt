# The libFuzzer targets, as a project of its own since it needs Clang. scripts/fuzz builds it.
cmake_minimum_required(VERSION 3.22)
project(QuartoFuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
add_compile_options(-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_subdirectory(../.. quarto EXCLUDE_FROM_ALL)
add_subdirectory(../../checker checker EXCLUDE_FROM_ALL)
# Its table of lines takes millions of comparisons, which teach the fuzzer nothing.
target_compile_options(quarto_checker PRIVATE -O2 -fno-sanitize-coverage=trace-cmp)

foreach(reader IN ITEMS position record list table proof)
  add_executable(fuzz-${reader} target.cpp)
  target_compile_definitions(fuzz-${reader} PRIVATE QUARTO_FUZZ_TARGET=${reader})
  target_link_libraries(fuzz-${reader} PRIVATE quarto_internal quarto_checker)
  target_include_directories(fuzz-${reader} PRIVATE ../..)
  target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer,address,undefined)
endforeach()
