if(NOT TARGET oclcc-layer)
  return()
endif()

add_executable(oclcc-run main.c summary.c)
oclcc_use_folders(oclcc-run layer) # for session.h alone
target_link_libraries(oclcc-run PRIVATE oclcc_tool oclcc_shared)
add_dependencies(oclcc-run oclcc-layer)

file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
set(layer_folder $<IF:$<BOOL:${WIN32}>,.,${bin_to_lib}>)
target_compile_definitions(oclcc-run PRIVATE "INSTALLED_LAYER_FOLDER=\"${layer_folder}\"")
set_target_properties(oclcc-run PROPERTIES INSTALL_RPATH "$ORIGIN/${bin_to_lib}")
if(OCLCC_INSTALL)
  configure_file(oclcc-run.1.in oclcc-run.1 @ONLY)
  install(TARGETS oclcc-run)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/oclcc-run.1"
          DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()
