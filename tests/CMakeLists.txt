find_package(doctest REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
add_executable(quarto-tests ${support} ${suites})
target_include_directories(quarto-tests PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(quarto-tests PRIVATE quarto_internal doctest::doctest)
target_compile_definitions(quarto-tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# Tests are long and run once: optimising them takes longer than it saves.
set_property(SOURCE ${suites} PROPERTY COMPILE_OPTIONS -O0)
set_property(SOURCE support/paths.cpp PROPERTY COMPILE_DEFINITIONS
  QUARTO_SOURCE_DIR="${PROJECT_SOURCE_DIR}" QUARTO_PROGRAM="$<TARGET_FILE:quarto-solver>")
add_dependencies(quarto-tests quarto-solver)
quarto_warnings(quarto-tests)

# One CTest test for each file.
foreach(suite IN LISTS suites)
  string(REPLACE "_test.cpp" "" name "${suite}")
  add_test(NAME "${name}" COMMAND quarto-tests "--source-file=*tests/${suite}")
  set_tests_properties("${name}" PROPERTIES FAIL_REGULAR_EXPRESSION "assertions: +0 \\|")
endforeach()
