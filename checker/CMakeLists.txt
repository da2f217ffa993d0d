# quarto-check shares nothing with the solver: one file, and the standard library.
add_executable(quarto-check check.cpp)
set_property(TARGET quarto-check PROPERTY RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
quarto_warnings(quarto-check)
if(TARGET quarto-solver)
  add_dependencies(quarto-solver quarto-check)  # whoever can write a proof can check it
endif()
if(QUARTO_INSTALL)
  install(TARGETS quarto-check)
  install(FILES quarto-check.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES check.cpp DESTINATION "${CMAKE_INSTALL_DOCDIR}/checker")
endif()

# The same code without its entry point, for tests that check thousands of proofs.
add_library(quarto_checker STATIC EXCLUDE_FROM_ALL check.cpp)
target_compile_definitions(quarto_checker PRIVATE main=unused_main)
if(TARGET quarto-tests)
  target_link_libraries(quarto-tests PRIVATE quarto_checker)
endif()
