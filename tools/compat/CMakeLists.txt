# Replacements for the Clang in other projects. Each has the library inside it, so that it can be
# copied or linked to from anywhere.

add_executable(oclcc_mesa_clc mesa_clc.c ../oclcc/dependencies.c)
target_link_libraries(oclcc_mesa_clc PRIVATE oclcc_tool oclcc_static)
set_target_properties(oclcc_mesa_clc PROPERTIES OUTPUT_NAME mesa_clc)
set(targets oclcc_mesa_clc)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_library(oclcc_opencl_clang MODULE opencl_clang.c opencl_clang_options.c)
  target_link_libraries(oclcc_opencl_clang PRIVATE oclcc_static)
  # An application may have loaded another version of liboclcc.
  target_link_options(oclcc_opencl_clang PRIVATE LINKER:--exclude-libs,ALL)
  set_target_properties(oclcc_opencl_clang PROPERTIES OUTPUT_NAME opencl-clang)
  list(APPEND targets oclcc_opencl_clang)
endif()

set(folder "${PROJECT_BINARY_DIR}/lib/oclcc/compat")
set_target_properties(${targets} PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${folder}" LIBRARY_OUTPUT_DIRECTORY "${folder}")
if(OCLCC_INSTALL)
  install(TARGETS ${targets} DESTINATION "${CMAKE_INSTALL_LIBDIR}/oclcc/compat")
endif()
