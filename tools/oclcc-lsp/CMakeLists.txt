oclcc_find_headers(OCLCC_JSMN_HEADERS jsmn.h)
if(NOT OCLCC_JSMN_HEADERS)
  message(STATUS "Not building oclcc-lsp, which needs jsmn (the package libjsmn-dev)")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(oclcc-lsp ${sources})
target_link_libraries(oclcc-lsp PRIVATE oclcc_tool oclcc_static)
if(OCLCC_INSTALL)
  configure_file(oclcc-lsp.1.in oclcc-lsp.1 @ONLY)
  install(TARGETS oclcc-lsp)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/oclcc-lsp.1"
          DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/editors/vscode" DESTINATION "${CMAKE_INSTALL_DATADIR}/oclcc"
          REGEX "/(node_modules|package-lock.json|.gitignore|.*[.]vsix)$" EXCLUDE)
endif()
