find_package(doctest REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(quarto_test_support OBJECT ${support})
target_include_directories(quarto_test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(quarto_test_support PUBLIC quarto_internal doctest::doctest)
target_compile_definitions(quarto_test_support
  PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
  PRIVATE QUARTO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" QUARTO_PROGRAM="$<TARGET_FILE:quarto-solver>")
set_property(SOURCE support/main.cpp PROPERTY COMPILE_OPTIONS -O0)
quarto_warnings(quarto_test_support)

file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
add_executable(quarto-tests ${suites} ../cli/terminal/terminal.cpp)
target_link_libraries(quarto-tests PRIVATE quarto_test_support)
# Tests are long and run once: optimising them takes longer than it saves.
target_compile_options(quarto-tests PRIVATE -O0)
add_dependencies(quarto-tests quarto-solver)
quarto_warnings(quarto-tests)

# One CTest test for each file.
foreach(suite IN LISTS suites)
  string(REPLACE "_test.cpp" "" name "${suite}")
  add_test(NAME "${name}" COMMAND quarto-tests "--source-file=*tests/${suite}")
  set_tests_properties("${name}" PROPERTIES FAIL_REGULAR_EXPRESSION "assertions: +0 \\|")
endforeach()

# It declares the search's Board, which is not that of the tables' tests. It also compiles parts of
# the portable kernel, and the linker would give unoptimised copies of those to every other test.
set_source_files_properties(search/six_subsets_test.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<IF:$<CONFIG:Release>,-O3,-Og>)
