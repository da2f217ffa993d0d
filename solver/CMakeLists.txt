find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(TBB 2021 REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

file(GLOB sources CONFIGURE_DEPENDS
  solver.cpp analysis/*.cpp game/*.cpp notation/*.cpp search/*.cpp table/*.cpp)
add_library(quarto_solver STATIC ${sources})
add_library(QuartoSolver::solver ALIAS quarto_solver)
set_target_properties(quarto_solver PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(quarto_solver PUBLIC cxx_std_20)
target_compile_options(quarto_solver PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_include_directories(quarto_solver
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  PRIVATE .)
set_property(SOURCE solver.cpp PROPERTY COMPILE_DEFINITIONS QUARTO_VERSION="${PROJECT_VERSION}")
set(dependencies fmt::fmt nlohmann_json::nlohmann_json TBB::tbb PkgConfig::zstd PkgConfig::xxhash)
target_link_libraries(quarto_solver PRIVATE ${dependencies})
quarto_warnings(quarto_solver)

file(GLOB tables CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/tables/*.qtb")
quarto_embed(quarto_solver table_file ${tables})

# The library with its private headers, for the program, the tests and the benchmarks.
add_library(quarto_internal INTERFACE)
target_include_directories(quarto_internal INTERFACE .)
target_link_libraries(quarto_internal INTERFACE quarto_solver ${dependencies})
