find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(TBB 2021 REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

file(GLOB sources CONFIGURE_DEPENDS
  solver.cpp analysis/*.cpp game/*.cpp notation/*.cpp search/*.cpp table/*.cpp)
set(c_api "${PROJECT_SOURCE_DIR}/bindings/c")
add_library(quarto_solver STATIC ${sources} "${c_api}/quarto.cpp")
add_library(QuartoSolver::solver ALIAS quarto_solver)
set_target_properties(quarto_solver PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(quarto_solver PUBLIC cxx_std_20)
target_compile_options(quarto_solver PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# A project that fetches this one and names no build type would get a search many times slower.
target_compile_options(quarto_solver PRIVATE $<$<CONFIG:>:-O2>)
target_include_directories(quarto_solver PUBLIC include PRIVATE .)
set_property(SOURCE solver.cpp "${c_api}/quarto.cpp"
  PROPERTY COMPILE_DEFINITIONS QUARTO_VERSION="${PROJECT_VERSION}")
# Each kernel sees the same templates compiled for an instruction set of its own.
set_property(SOURCE search/kernel_avx2.cpp search/kernel_portable.cpp
  PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
# Guarding the scope of every temporary would make a sanitized search ten times as slow.
target_compile_options(quarto_solver PRIVATE
  "$<$<CONFIG:Sanitize>:-O1;-fno-sanitize-address-use-after-scope>")
set(dependencies fmt::fmt nlohmann_json::nlohmann_json TBB::tbb PkgConfig::zstd PkgConfig::xxhash)
target_link_libraries(quarto_solver PRIVATE ${dependencies})
quarto_warnings(quarto_solver)

file(GLOB tables CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/tables/*.qtb")
quarto_embed(quarto_solver table_file ${tables})

# The library with its private headers, for the program, the tests and the benchmarks.
add_library(quarto_internal INTERFACE)
target_include_directories(quarto_internal INTERFACE .)
target_link_libraries(quarto_internal INTERFACE quarto_solver ${dependencies})
