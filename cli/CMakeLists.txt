# As an archive where the system has one: loading it takes a tenth of a short run.
if(NOT DEFINED Boost_USE_STATIC_LIBS)
  set(Boost_USE_STATIC_LIBS ON)
  find_package(Boost 1.74 CONFIG QUIET COMPONENTS program_options)
  set(Boost_USE_STATIC_LIBS ${boost_program_options_FOUND})
endif()
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(Threads REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
# A prefix such as conda's has an iconv of its own, whose header hides that of the C library.
find_library(separate_iconv iconv)
if(separate_iconv)
  set(Iconv_IS_BUILT_IN OFF)
endif()
find_package(Iconv REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/cli/http/[^/]+$")
add_executable(quarto-solver ${sources})
set_target_properties(quarto-solver PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
quarto_links(cli "${CMAKE_CURRENT_SOURCE_DIR}")
quarto_sees(quarto-solver PRIVATE cli)
target_link_libraries(quarto-solver PRIVATE quarto_front_end Boost::program_options PkgConfig::libedit
  Iconv::Iconv)
set_property(SOURCE main.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)  # cmake/packaging leaves it out
quarto_warnings(quarto-solver)

set(page "${PROJECT_SOURCE_DIR}/web/page")
file(GLOB page_files CONFIGURE_DEPENDS "${page}/*.html" "${page}/*.css" "${page}/*.js")
quarto_embed(quarto-solver page_file ${page_files})

# Beast's headers are long to read and longer to optimise, so the server is a batch of its own.
file(GLOB server CONFIGURE_DEPENDS http/*.cpp)
add_library(quarto_http OBJECT ${server})
quarto_sees(quarto_http PRIVATE cli)
target_link_libraries(quarto_http PRIVATE quarto_front_end Boost::headers Threads::Threads)
target_compile_options(quarto_http PRIVATE $<$<CONFIG:Release>:-O1>)
quarto_warnings(quarto_http)
# Boost 1.74 would use parts of the standard library that libc++ has removed.
foreach(target IN ITEMS quarto-solver quarto_http)
  target_compile_definitions(${target} PRIVATE
    BOOST_ASIO_HAS_STD_INVOKE_RESULT= BOOST_NO_CXX98_FUNCTION_BASE=)
endforeach()
target_link_libraries(quarto-solver PRIVATE quarto_http)

if(QUARTO_INSTALL)
  install(TARGETS quarto-solver)
  # From here, since it links to the libraries that were found above.
  add_subdirectory(../cmake/packaging "${PROJECT_BINARY_DIR}/packaging")
endif()
