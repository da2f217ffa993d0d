cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES C)

find_package(QuartoSolver 1.0 REQUIRED)
add_executable(consumer consumer.c)
target_compile_options(consumer PRIVATE -std=c99 -Wall -Wextra -Wpedantic -Werror)
target_link_libraries(consumer PRIVATE QuartoSolver::solver)
