# The wheel's library for Windows, by MinGW. scripts/wheel has CMake read this after project().
include("${CMAKE_CURRENT_LIST_DIR}/HostHeaders.cmake")
set(QUARTO_THREADS OFF CACHE BOOL "There is no oneTBB for MinGW at hand")

# GCC does not align the stack for AVX2 on Windows, so no move may count on it.
add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
add_link_options(-static)  # the runtime libraries, which Windows does not have

set(zstd_dll "${QUARTO_ZSTD_PREFIX}/bin/zstd.dll")
include_directories(SYSTEM "${QUARTO_ZSTD_PREFIX}/include")
link_libraries("${QUARTO_ZSTD_PREFIX}/lib/zstd.lib")
install(FILES "${zstd_dll}" DESTINATION quarto_solver COMPONENT wheel)
