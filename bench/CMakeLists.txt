find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(quarto-bench ${sources})
target_include_directories(quarto-bench PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(quarto-bench PRIVATE quarto_internal benchmark::benchmark_main)
target_compile_definitions(quarto-bench PRIVATE QUARTO_PROGRAM="${PROJECT_BINARY_DIR}/quarto-solver")
quarto_warnings(quarto-bench)

add_executable(quarto-fit-ordering fit/main.cpp fit/ranking.cpp fit/sampler.cpp)
target_include_directories(quarto-fit-ordering PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(quarto-fit-ordering PRIVATE quarto_internal)
quarto_warnings(quarto-fit-ordering)

add_executable(quarto-tactics-worth worth/main.cpp)
target_link_libraries(quarto-tactics-worth PRIVATE quarto_internal)
quarto_warnings(quarto-tactics-worth)
