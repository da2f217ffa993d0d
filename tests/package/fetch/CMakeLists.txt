cmake_minimum_required(VERSION 3.22)
project(Consumer LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(QuartoSolver GIT_REPOSITORY "${QUARTO_URL}" GIT_TAG main)
FetchContent_MakeAvailable(QuartoSolver)
