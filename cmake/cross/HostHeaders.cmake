# For a target that has no packages. fmt, nlohmann-json and xxHash can do with their headers,
# so the host lends those. Empty packages lie where the library looks for them, and for zstd, which
# each target has in its own way.
set(lent "${PROJECT_BINARY_DIR}/host")
file(MAKE_DIRECTORY "${lent}")
foreach(header IN ITEMS fmt/format.h nlohmann/json.hpp xxhash.h)
  string(REGEX MATCH "^[^/]+" top ${header})
  find_path(folder_of_${top} ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK "${folder_of_${top}}/${top}" "${lent}/${top}" SYMBOLIC)
endforeach()
include_directories(SYSTEM "${lent}")
add_compile_definitions(FMT_HEADER_ONLY XXH_INLINE_ALL)

foreach(package IN ITEMS fmt nlohmann_json)
  add_library(${package}::${package} INTERFACE IMPORTED)
  file(WRITE "${lent}/Find${package}.cmake" "set(${package}_FOUND TRUE)\n")
endforeach()
foreach(package IN ITEMS libzstd libxxhash)
  file(WRITE "${lent}/${package}.pc" "Name: ${package}\nDescription: none\nVersion: 0\n")
endforeach()
list(PREPEND CMAKE_MODULE_PATH "${lent}")
set(ENV{PKG_CONFIG_PATH} "${lent}")
