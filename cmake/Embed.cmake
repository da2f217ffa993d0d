# quarto_embed(TARGET FUNCTION FILE...) compiles files into a target, and defines
#
#     std::string_view quarto::embedded::FUNCTION(std::string_view file_name);
#
# which is empty for a name that is not among them. The assembler reads the files, so megabytes
# cost no compile time, and no memory until they are touched.
function(quarto_embed target function)
  set(definitions "")
  set(cases "")
  foreach(path IN LISTS ARGN)
    get_filename_component(path "${path}" ABSOLUTE)
    get_filename_component(name "${path}" NAME)
    string(MAKE_C_IDENTIFIER "quarto_${function}_${name}" symbol)
    # The digest makes the source change with the file, which compiler caches need.
    file(SHA256 "${path}" digest)
    file(SIZE "${path}" size)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    string(APPEND definitions
      "asm(R\"(.pushsection .rodata\n.balign 16\n${symbol}: .incbin \"${path}\"\n.popsection)\");\n"
      "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[];\n"
      "[[maybe_unused]] constexpr char ${symbol}_digest[] = \"${digest}\";\n")
    string(APPEND cases "    if (name == \"${name}\") return {${symbol}, ${size}};\n")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include <string_view>

@definitions@
namespace quarto::embedded {

std::string_view @function@(std::string_view name) {
@cases@    static_cast<void>(name);
    return {};
}

}  // namespace quarto::embedded
]])
  set_property(SOURCE "${source}" PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE "${source}")
endfunction()
