# The manual page and the completions come from a second program, made of the same commands as
# quarto-solver, so they cannot drift from it.
add_executable(quarto-describe describe.cpp
  "$<FILTER:$<TARGET_OBJECTS:quarto-solver>,EXCLUDE,/main\\.cpp\\.o$>")
quarto_sees(quarto-describe PRIVATE cli)
get_target_property(libraries quarto-solver LINK_LIBRARIES)
target_link_libraries(quarto-describe PRIVATE ${libraries})
quarto_warnings(quarto-describe)

function(quarto_describe format name destination)
  add_custom_command(OUTPUT "${name}"
    COMMAND quarto-describe ${format} "${CMAKE_CURRENT_SOURCE_DIR}/${format}.in" "${name}"
    DEPENDS quarto-describe ${format}.in VERBATIM)
  add_custom_target(quarto-${format} ALL DEPENDS "${name}")
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}" DESTINATION "${destination}" ${ARGN})
endfunction()

quarto_describe(man quarto-solver.1 "${CMAKE_INSTALL_MANDIR}/man1")
quarto_describe(bash quarto-solver.bash "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
  RENAME quarto-solver)
# Debian's zsh looks in vendor-completions under /usr, and in site-functions under /usr/local.
quarto_describe(zsh _quarto-solver "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/_quarto-solver"
  DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions")
