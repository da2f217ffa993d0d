# The page, embedded in the program, and the HTTP server, a module for the reason given in http.hpp.
set(page "${PROJECT_SOURCE_DIR}/web/page")
file(GLOB page_files CONFIGURE_DEPENDS "${page}/*.html" "${page}/*.css" "${page}/*.js")
quarto_embed(quarto-solver page_file ${page_files})

get_target_property(program_sources quarto-solver SOURCES)
set(http_sources ${program_sources})
list(FILTER http_sources INCLUDE REGEX "/cli/http/module/[^/]+$")
list(REMOVE_ITEM program_sources ${http_sources})
set_property(TARGET quarto-solver PROPERTY SOURCES ${program_sources})

add_library(quarto-solver-http MODULE ${http_sources})
set_target_properties(quarto-solver-http PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(quarto-solver-http PRIVATE "${PROJECT_SOURCE_DIR}")
quarto_sees(quarto-solver-http PRIVATE base api)
quarto_warnings(quarto-solver-http)

# Debian ships cpp-httplib with a pkg-config file; other systems may have only its CMake package.
pkg_check_modules(httplib QUIET IMPORTED_TARGET cpp-httplib)
if(TARGET PkgConfig::httplib)
  target_link_libraries(quarto-solver-http PRIVATE PkgConfig::httplib)
else()
  find_package(httplib REQUIRED)
  target_link_libraries(quarto-solver-http PRIVATE httplib::httplib)
endif()

set(way_to_module .)
if(QUARTO_INSTALL)
  set(module_directory "${CMAKE_INSTALL_LIBDIR}/quarto-solver")
  install(TARGETS quarto-solver-http DESTINATION "${module_directory}")
  quarto_installed_path(way_to_module "${CMAKE_INSTALL_BINDIR}" "${module_directory}")
endif()
set_property(SOURCE "${CMAKE_CURRENT_LIST_DIR}/http.cpp" PROPERTY COMPILE_DEFINITIONS
  QUARTO_HTTP_MODULE="$<TARGET_FILE_NAME:quarto-solver-http>"
  QUARTO_HTTP_INSTALLED="${way_to_module}")
target_link_libraries(quarto-solver PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(quarto-solver quarto-solver-http)
