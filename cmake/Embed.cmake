# quarto_embed(TARGET FUNCTION FILE...) compiles files into a target, and defines
#
#     std::string_view quarto::embedded::FUNCTION(std::string_view file_name);
#
# which is empty for a name that is not among them. The bytes become string literals, which every
# compiler takes quickly. The build runs this file as a script to write them.
function(quarto_embed target function)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp")
  add_custom_command(OUTPUT "${source}" DEPENDS ${ARGN} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
    COMMAND "${CMAKE_COMMAND}" "-Dfunction=${function}" "-Dfiles=${ARGN}" "-Dsource=${source}"
      -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}" VERBATIM)
  set_source_files_properties("${source}" PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE "${source}")
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  set(cases "")
  foreach(path IN LISTS files)
    cmake_path(GET path FILENAME name)
    file(SIZE "${path}" size)
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
    string(APPEND cases "    if (name == \"${name}\") return {\"${bytes}\", ${size}};\n")
  endforeach()
  file(WRITE "${source}" "#include <string_view>\n\nnamespace quarto::embedded {\n"
    "std::string_view ${function}([[maybe_unused]] std::string_view name) {\n"
    "${cases}    return {};\n}\n}\n")
endif()
