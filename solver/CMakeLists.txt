find_package(fmt 8 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

# From the bottom up. A layer can include its own headers and those of the layers that it uses.
quarto_layer(base HEADERS error.hpp query.hpp settings.hpp statistics.hpp)
quarto_layer(platform USES base LIBRARIES PkgConfig::zstd)
quarto_layer(game USES base HEADERS names.hpp pieces.hpp position.hpp rules.hpp value.hpp)
quarto_layer(search USES base platform game)
quarto_layer(table USES base platform game search LIBRARIES PkgConfig::xxhash)
quarto_layer(core USES base platform game search table HEADERS solver.hpp)
quarto_layer(readers USES base game HEADERS notation.hpp)
quarto_layer(play USES base platform game core)
quarto_layer(explain USES base platform game core play)
quarto_layer(research USES base platform game search table core play)
quarto_layer(api USES base platform game core readers play explain research
  LIBRARIES nlohmann_json::nlohmann_json)
quarto_layer(contest USES base platform game core readers play explain api
  LIBRARIES nlohmann_json::nlohmann_json)
quarto_layer(c FOLDER ../bindings/c HEADERS quarto.h
  USES base platform game core readers play explain research api contest)

if(QUARTO_THREADS)
  find_package(TBB 2021 REQUIRED)
  target_link_libraries(quarto_platform PRIVATE TBB::tbb)
  set_property(SOURCE platform/workers_serial.cpp PROPERTY HEADER_FILE_ONLY ON)
else()
  set_property(SOURCE platform/workers_tbb.cpp PROPERTY HEADER_FILE_ONLY ON)
endif()
if(WIN32)
  file(GLOB other_system platform/posix/*.cpp)
  target_compile_definitions(quarto_platform PRIVATE WIN32_LEAN_AND_MEAN)
else()
  file(GLOB other_system platform/windows/*.cpp)

endif()
set_property(SOURCE ${other_system} PROPERTY HEADER_FILE_ONLY ON)

# Each kernel sees the same templates compiled for an instruction set of its own.
file(GLOB kernels search/simd/kernel_*.cpp)
set_property(SOURCE ${kernels} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(quarto_core PRIVATE QUARTO_VERSION="${PROJECT_VERSION}")
file(GLOB tables CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/tables/*.qtb")
quarto_embed(quarto_table table_file ${tables})

# All layers as one archive. Those who link it see the installed headers alone.
get_property(layers GLOBAL PROPERTY QUARTO_LAYERS)
add_library(quarto_solver STATIC)
add_library(QuartoSolver::solver ALIAS quarto_solver)
target_link_libraries(quarto_solver PRIVATE ${layers})
target_compile_features(quarto_solver PUBLIC cxx_std_20)
target_include_directories(quarto_solver PUBLIC include)

# What a front end may use: not the search, which it reaches through core.
add_library(quarto_front_end INTERFACE)
quarto_sees(quarto_front_end INTERFACE
  base platform game table core readers play explain research api contest)
target_link_libraries(quarto_front_end INTERFACE quarto_solver fmt::fmt nlohmann_json::nlohmann_json)

# Everything, for tests and benchmarks.
add_library(quarto_internal INTERFACE)
quarto_sees(quarto_internal INTERFACE search)
target_link_libraries(quarto_internal INTERFACE quarto_front_end)
