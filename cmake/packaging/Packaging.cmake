# What `cmake --install` and `cpack` deliver.
set(CMAKE_INSTALL_DOCDIR share/doc/quarto-solver CACHE PATH "Documentation")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The way from one installed directory to an installed path, so that the tree can be moved.
function(quarto_installed_path result from to)
  cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
  file(RELATIVE_PATH way "${from}" "${to}")
  set(${result} "${way}" PARENT_SCOPE)
endfunction()

add_subdirectory(bindings)
if(SKBUILD)  # a wheel holds the Python package alone
  return()
endif()

set(config_directory "${CMAKE_INSTALL_LIBDIR}/cmake/QuartoSolver")
install(EXPORT QuartoSolver NAMESPACE QuartoSolver:: FILE QuartoSolverTargets.cmake
  DESTINATION "${config_directory}")
# Source that follows an earlier manual still compiles. Binaries go by the library's SOVERSION.
write_basic_package_version_file(QuartoSolverConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/packaging/QuartoSolverConfig.cmake
  "${PROJECT_BINARY_DIR}/QuartoSolverConfigVersion.cmake" DESTINATION "${config_directory}")

quarto_installed_path(include_directory "${CMAKE_INSTALL_LIBDIR}/pkgconfig"
  "${CMAKE_INSTALL_INCLUDEDIR}")
configure_file(cmake/packaging/quarto-solver.pc.in quarto-solver.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/quarto-solver.pc"
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(FILES README.md CHANGELOG.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_NAME quarto-solver)
  set(CPACK_PACKAGE_CONTACT "The quarto-solver authors <quarto-solver@invalid.invalid>")
  set(CPACK_PACKAGE_DESCRIPTION
    "The program, its library for C++ and C, and the Python module quarto_solver.")
  set(CPACK_SYSTEM_NAME "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_IGNORE_FILES /\\.git /build[^/]*/ /node_modules/ /__pycache__/)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)  # a game would have to live in /usr/games
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS python3)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3-numpy)
  set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/Debian.cmake")
  set(control "${PROJECT_BINARY_DIR}/debian")
  file(WRITE "${control}/triggers" "activate-noawait ldconfig\n")
  file(WRITE "${control}/shlibs"
    "libquarto-solver ${PROJECT_VERSION_MAJOR} quarto-solver (>= ${PROJECT_VERSION})\n")
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${control}/triggers" "${control}/shlibs")
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  include(CPack)
endif()
