# Debian ships cpp-httplib with a pkg-config file; other systems may have only its CMake package.
pkg_check_modules(httplib QUIET IMPORTED_TARGET cpp-httplib)
if(httplib_FOUND)
  target_link_libraries(quarto-solver PRIVATE PkgConfig::httplib)
else()
  find_package(httplib REQUIRED)
  target_link_libraries(quarto-solver PRIVATE httplib::httplib)
endif()

set(page "${CMAKE_CURRENT_LIST_DIR}/page")
file(GLOB page_files CONFIGURE_DEPENDS "${page}/*.html" "${page}/*.css" "${page}/*.js")
quarto_embed(quarto-solver page_file ${page_files})
