# A layer's include path is a folder of links to its own headers and no others, so an include that
# goes against the layers does not compile.

# quarto_sees(TARGET SCOPE LAYER...)
function(quarto_sees target scope)
  list(TRANSFORM ARGN PREPEND "${PROJECT_BINARY_DIR}/layers/" OUTPUT_VARIABLE paths)
  target_include_directories(${target} ${scope} ${paths})
endfunction()

# quarto_links(NAME FOLDER [INSTALLED_HEADER...]) makes the folder that quarto_sees names.
function(quarto_links name folder)
  set(links "${PROJECT_BINARY_DIR}/layers/${name}")
  file(MAKE_DIRECTORY "${links}/quarto")
  file(CREATE_LINK "${folder}" "${links}/${name}" SYMBOLIC)
  foreach(header IN LISTS ARGN)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/solver/include/quarto/${header}"
      "${links}/quarto/${header}" SYMBOLIC)
  endforeach()
endfunction()

# quarto_layer(NAME [FOLDER path] [USES layer...] [HEADERS installed...] [LIBRARIES target...])
function(quarto_layer name)
  cmake_parse_arguments(layer "" FOLDER "USES;HEADERS;LIBRARIES" FOLDER ${name} ${ARGN})
  cmake_path(ABSOLUTE_PATH layer_FOLDER NORMALIZE)
  quarto_links(${name} "${layer_FOLDER}" ${layer_HEADERS})

  set(target quarto_${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${layer_FOLDER}/*.cpp")
  add_library(${target} OBJECT ${sources})
  set_property(GLOBAL APPEND PROPERTY QUARTO_LAYERS ${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  quarto_sees(${target} PRIVATE ${name} ${layer_USES})
  target_link_libraries(${target} PRIVATE fmt::fmt ${layer_LIBRARIES})
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>
    # A project that fetches this one and names no build type would get a search many times slower.
    "$<$<CONFIG:>:-O2;-DNDEBUG>"
    # Guarding the scope of every temporary would make a sanitized search ten times as slow.
    "$<$<CONFIG:Sanitize>:-O1;-fno-sanitize-address-use-after-scope>")
  quarto_warnings(${target})
endfunction()
