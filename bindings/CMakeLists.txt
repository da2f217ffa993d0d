# The shared library: the C++ and the C interface. It is what an installed QuartoSolver::solver
# means, so that a consumer needs the headers of none of the solver's own dependencies.
add_library(quarto_shared SHARED)
set_target_properties(quarto_shared PROPERTIES
  OUTPUT_NAME quarto-solver
  EXPORT_NAME solver
  LINKER_LANGUAGE CXX)
target_compile_features(quarto_shared INTERFACE cxx_std_20)
get_property(layers GLOBAL PROPERTY QUARTO_LAYERS)
target_link_libraries(quarto_shared PRIVATE ${layers})

# The Python package loads the library that lies beside its modules. A wheel holds the library
# itself there (pyproject.toml adds the modules); a build or an installation holds a link to it.
if(SKBUILD)
  install(TARGETS quarto_shared
    LIBRARY DESTINATION quarto_solver COMPONENT wheel
    RUNTIME DESTINATION quarto_solver COMPONENT wheel)
  # Libraries from outside the system's folders, such as conda's or Homebrew's, stay in reach.
  set_property(TARGET quarto_shared PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
  if(QUARTO_LICENCES)  # of what scripts/wheel bundles
    install(DIRECTORY "${QUARTO_LICENCES}/" DESTINATION "${SKBUILD_METADATA_DIR}/licenses"
      COMPONENT wheel)
  endif()
  return()
endif()
set_target_properties(quarto_shared PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR})
set(library "${CMAKE_SHARED_LIBRARY_PREFIX}quarto-solver${CMAKE_SHARED_LIBRARY_SUFFIX}")

set(package "${PROJECT_BINARY_DIR}/python/quarto_solver")
file(MAKE_DIRECTORY "${package}")
file(GLOB modules CONFIGURE_DEPENDS python/quarto_solver/*.py python/quarto_solver/py.typed)
foreach(module IN LISTS modules)
  cmake_path(GET module FILENAME name)
  file(CREATE_LINK "${module}" "${package}/${name}" SYMBOLIC)
endforeach()
file(CREATE_LINK "../../bindings/${library}" "${package}/${library}" SYMBOLIC)

install(TARGETS quarto_shared EXPORT QuartoSolver
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/solver/include/" TYPE INCLUDE)

set(QUARTO_INSTALL_PYTHONDIR lib/python3/dist-packages CACHE STRING
  "Where the Python package is installed, relative to the prefix")
quarto_installed_path(way "${QUARTO_INSTALL_PYTHONDIR}/quarto_solver"
  "${CMAKE_INSTALL_LIBDIR}/${library}")
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/link")
file(CREATE_LINK "${way}" "${CMAKE_CURRENT_BINARY_DIR}/link/${library}" SYMBOLIC)
install(FILES ${modules} "${CMAKE_CURRENT_BINARY_DIR}/link/${library}"
  DESTINATION "${QUARTO_INSTALL_PYTHONDIR}/quarto_solver")
