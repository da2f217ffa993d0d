function(quarto_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion
    $<$<BOOL:${QUARTO_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()
