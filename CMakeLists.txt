cmake_minimum_required(VERSION 3.21)

# The public header is the one place that states the version.
file(STRINGS include/oclcc/oclcc.h version REGEX "^#define OCLCC_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM version REPLACE "^.* " "")
list(JOIN version . version)
project(oclcc VERSION ${version} DESCRIPTION "OpenCL C compiler" LANGUAGES C)

option(OCLCC_WERROR "Treat the C compiler's warnings as errors" OFF)
option(OCLCC_LTO "Optimise across files in builds other than Debug" ON)
option(OCLCC_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(OCLCC_RECORD_MESSAGES "Let the tests record which messages they produce" OFF)
option(OCLCC_INSTALL "Generate install rules" ${PROJECT_IS_TOP_LEVEL})
set(OCLCC_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

include(GNUInstallDirs)
include(cmake/Settings.cmake)
include(cmake/Headers.cmake)
include(cmake/Phases.cmake)
include(cmake/oclccKernels.cmake)

# Each comes after those that it uses.
foreach(phase system support language source ast builtins lex lint sema parse ir codegen analysis
              index device sanitize optimize spirv_format spirv ptx link plugin external options
              result api)
  add_subdirectory(lib/${phase})
endforeach()
include(cmake/Libraries.cmake)
add_subdirectory(lib/llvm)
add_subdirectory(lib/layer)
add_subdirectory(tools)
if(OCLCC_INSTALL)
  add_subdirectory(packaging)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT WIN32)
  add_subdirectory(bench)
endif()
if(OCLCC_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
