if(NOT TARGET oclcc-layer)
  return()
endif()

add_executable(oclcc-device main.c $<TARGET_OBJECTS:oclcc-layer>)
oclcc_use_folders(oclcc-device layer)
target_link_libraries(oclcc-device PRIVATE oclcc_tool oclcc_shared)
add_dependencies(oclcc oclcc-device) # which runs it for --device

file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
set_target_properties(oclcc-device PROPERTIES INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
if(OCLCC_INSTALL)
  install(TARGETS oclcc-device)
endif()
