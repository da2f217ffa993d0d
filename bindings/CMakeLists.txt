# libquarto-solver.so: the C++ and the C interface. It is what an installed QuartoSolver::solver
# means, so that a consumer needs the headers of none of the solver's own dependencies.
add_library(quarto_shared SHARED)
set_target_properties(quarto_shared PROPERTIES
  OUTPUT_NAME quarto-solver
  EXPORT_NAME solver
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}
  LINKER_LANGUAGE CXX
  LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/c/exports.map")
target_compile_features(quarto_shared INTERFACE cxx_std_20)
get_property(layers GLOBAL PROPERTY QUARTO_LAYERS)
target_link_libraries(quarto_shared PRIVATE ${layers})
target_link_options(quarto_shared PRIVATE
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/c/exports.map")

# The Python package finds the library by a link beside its modules. It can be imported from
# BUILD/python without installing it.
set(package "${PROJECT_BINARY_DIR}/python/quarto_solver")
file(MAKE_DIRECTORY "${package}")
file(GLOB modules CONFIGURE_DEPENDS python/quarto_solver/*.py python/quarto_solver/py.typed)
foreach(module IN LISTS modules)
  configure_file("${module}" "${package}/" COPYONLY)
endforeach()
set(soname libquarto-solver.so.${PROJECT_VERSION_MAJOR})
file(CREATE_LINK "../../bindings/${soname}" "${package}/${soname}" SYMBOLIC)

install(TARGETS quarto_shared EXPORT QuartoSolver
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/solver/include/" TYPE INCLUDE)

set(QUARTO_INSTALL_PYTHONDIR lib/python3/dist-packages CACHE STRING
  "Where the Python package is installed, relative to the prefix")
quarto_installed_path(library "${QUARTO_INSTALL_PYTHONDIR}/quarto_solver"
  "${CMAKE_INSTALL_LIBDIR}/${soname}")
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/link")
file(CREATE_LINK "${library}" "${CMAKE_CURRENT_BINARY_DIR}/link/${soname}" SYMBOLIC)
install(FILES ${modules} "${CMAKE_CURRENT_BINARY_DIR}/link/${soname}"
  DESTINATION "${QUARTO_INSTALL_PYTHONDIR}/quarto_solver")
