include("${CMAKE_CURRENT_LIST_DIR}/QuartoSolverTargets.cmake")
