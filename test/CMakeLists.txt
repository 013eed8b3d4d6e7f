# The tests' programs and lit's settings. None of this is part of the default build, which needs
# no test tools: the target `test-programs` builds it, and `check` also runs the tests.

# For scripts/test-system, which needs none of the tools below in a cross build.
add_executable(build-sources EXCLUDE_FROM_ALL layer/Inputs/build-sources.c layer/Inputs/mock.c
                                              tools/check.c)
target_include_directories(build-sources PRIVATE .)
target_link_libraries(build-sources PRIVATE oclcc_program)
if(CMAKE_CROSSCOMPILING)
  return()
endif()

find_package(Python3 3.9 COMPONENTS Interpreter QUIET)
find_package(OpenCL QUIET)
find_package(Threads)
file(GLOB debian_llvm_roots /usr/lib/llvm-*)
list(SORT debian_llvm_roots COMPARE NATURAL ORDER DESCENDING)
find_program(OCLCC_FILECHECK FileCheck
  HINTS /usr/lib/llvm-19 ${debian_llvm_roots} PATH_SUFFIXES bin)
find_program(OCLCC_LIT NAMES lit.py lit llvm-lit
  HINTS /usr/lib/llvm-19 ${debian_llvm_roots} PATH_SUFFIXES build/utils/lit)

if(NOT (Python3_FOUND AND OpenCL_FOUND AND Threads_FOUND AND OCLCC_FILECHECK AND OCLCC_LIT))
  set(problem "The tests need Python 3.9, lit, FileCheck and the OpenCL loader: see docs/testing.md")
  message(STATUS "${problem}")
  foreach(target check test-programs)
    add_custom_target(${target}
      COMMAND "${CMAKE_COMMAND}" -E echo "${problem}" COMMAND "${CMAKE_COMMAND}" -E false VERBATIM)
  endforeach()
  return()
endif()

add_library(test-support STATIC EXCLUDE_FROM_ALL tools/check.c tools/host.c)
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC OpenCL::OpenCL oclcc_platform Threads::Threads m
                                          ${CMAKE_DL_LIBS})

add_custom_target(test-programs)
foreach(target oclcc oclcc_shared oclcc_static oclcc-layer oclcc-lsp)
  if(TARGET ${target})
    add_dependencies(test-programs ${target})
  endif()
endforeach()

# oclcc_test_program(FOLDER NAME [LIBRARY...]) builds test/FOLDER/NAME.c as the target
# test-FOLDER-NAME, where lit's %program finds it. A phase such as oclcc_link brings those that it
# uses.
function(oclcc_test_program folder name)
  set(target test-${folder}-${name})
  add_executable(${target} EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/test/${folder}/${name}.c")
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test/programs/${folder}")
  set(libraries ${ARGN})
  foreach(library IN LISTS ARGN)
    string(REGEX REPLACE "^oclcc_" "" phase ${library})
    get_property(used GLOBAL PROPERTY OCLCC_USES_${phase})
    list(TRANSFORM used PREPEND oclcc_)
    list(APPEND libraries ${used})
  endforeach()
  list(REMOVE_DUPLICATES libraries)
  target_link_libraries(${target} PRIVATE test-support ${libraries})
  add_dependencies(test-programs ${target})
endfunction()

oclcc_test_program(tools describe-driver)
oclcc_test_program(tools run-kernel)

# A folder with a CMakeLists.txt builds its own programs. Elsewhere, each C file is one.
file(GLOB folder_lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
list(TRANSFORM folder_lists REPLACE "/.*" "" OUTPUT_VARIABLE own_folders)
foreach(folder IN LISTS own_folders)
  add_subdirectory(${folder})
endforeach()

file(GLOB programs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.c)
foreach(program IN LISTS programs)
  get_filename_component(folder ${program} DIRECTORY)
  get_filename_component(name ${program} NAME_WLE)
  if(NOT folder STREQUAL "tools" AND NOT folder IN_LIST own_folders)
    oclcc_test_program(${folder} ${name} oclcc_shared)
  endif()
endforeach()

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
configure_file(run.in run @ONLY FILE_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

add_custom_target(check COMMAND "${CMAKE_CURRENT_BINARY_DIR}/run" USES_TERMINAL VERBATIM)
add_dependencies(check test-programs)
add_test(NAME lit COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target check)
