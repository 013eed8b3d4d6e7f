cmake_minimum_required(VERSION 3.21)

# The public header is the one place that states the version.
file(STRINGS include/oclcc/oclcc.h version REGEX "^#define OCLCC_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM version REPLACE "^.* " "")
list(JOIN version . version)
project(oclcc VERSION ${version} DESCRIPTION "OpenCL C compiler" LANGUAGES C)

option(OCLCC_WERROR "Treat the C compiler's warnings as errors" OFF)
option(OCLCC_LTO "Optimise across files in builds other than Debug" ON)
option(OCLCC_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(OCLCC_INSTALL "Generate install rules" ${PROJECT_IS_TOP_LEVEL})
set(OCLCC_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

include(GNUInstallDirs)
include(cmake/Settings.cmake)
include(cmake/Phases.cmake)
include(cmake/oclccKernels.cmake)

# Adds a folder whose CMakeLists.txt may be absent from a partial checkout.
function(oclcc_add_optional_subdirectory folder)
  file(GLOB present CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.tx[t]")
  if(present)
    add_subdirectory(${folder})
  endif()
endfunction()

foreach(phase support ast builtins lex sema parse ir codegen analysis spirv link plugin api)
  oclcc_add_optional_subdirectory(lib/${phase})
endforeach()
include(cmake/Libraries.cmake)
oclcc_add_optional_subdirectory(lib/llvm)
oclcc_add_optional_subdirectory(lib/layer)
add_subdirectory(tools)
if(OCLCC_INSTALL)
  add_subdirectory(packaging)
endif()

if(OCLCC_BUILD_TESTS)
  enable_testing()
  oclcc_add_optional_subdirectory(test)
endif()
