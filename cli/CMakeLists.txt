find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(quarto-solver ${sources})
set_target_properties(quarto-solver PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(quarto-solver PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(quarto-solver PRIVATE quarto_front_end Boost::program_options PkgConfig::libedit)
set_property(SOURCE main.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)  # cmake/packaging leaves it out
quarto_warnings(quarto-solver)

include(http/http.cmake)

if(QUARTO_INSTALL)
  install(TARGETS quarto-solver)
  # From here, since it links to the libraries that were found above.
  add_subdirectory(../cmake/packaging "${PROJECT_BINARY_DIR}/packaging")
endif()
