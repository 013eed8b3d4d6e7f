oclcc_add_phase(plugin USES ir)

# A plug-in reads the library's structures, so both must be compiled from the same headers.
set(shared_headers
    ast/ast.h ast/type.h builtins/builtins.h builtins/operation.h builtins/operations.def ir/ir.h
    ir/ops.def ir/ops.h ir/type.h language/config.h language/features.def language/features.h
    plugin/interface.h plugin/plugin.h source/source.h support/base.h support/ident.h support/list.h
    support/table.h system/system.h)
set(header_hash "")
foreach(header IN LISTS shared_headers)
  file(SHA256 "${PROJECT_SOURCE_DIR}/lib/${header}" hash)
  string(SHA256 header_hash "${header_hash}${hash}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
               "${PROJECT_SOURCE_DIR}/lib/${header}")
endforeach()
string(SUBSTRING "${header_hash}" 0 12 header_hash)

file(RELATIVE_PATH plugins_from_command "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_LIBDIR}/oclcc")
configure_file(build.h.in "${PROJECT_BINARY_DIR}/generated/plugin_build.h" @ONLY)
target_include_directories(oclcc_plugin PRIVATE "${PROJECT_BINARY_DIR}/generated")

# oclcc_add_plugin(TARGET FILE SOURCE...) builds and installs lib/oclcc/FILE.so.
function(oclcc_add_plugin target file)
  add_library(${target} MODULE ${ARGN})
  oclcc_use_folders(${target} plugin llvm)
  target_include_directories(${target} PRIVATE "${PROJECT_BINARY_DIR}/generated")
  set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME ${file}
                        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/oclcc"
                        INSTALL_RPATH_USE_LINK_PATH ON)
  target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL)
  if(NOT OCLCC_SANITIZE)
    target_link_options(${target} PRIVATE LINKER:--no-undefined)
  endif()
  if(OCLCC_INSTALL)
    install(TARGETS ${target} LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}/oclcc")
  endif()
endfunction()

option(OCLCC_SPIRV_TOOLS "Build the SPIRV-Tools plug-in if SPIRV-Tools is found" ON)
find_path(OCLCC_SPIRV_TOOLS_HEADERS spirv-tools/libspirv.h)
find_library(OCLCC_SPIRV_TOOLS_LIBRARY NAMES SPIRV-Tools-shared SPIRV-Tools)
if(OCLCC_SPIRV_TOOLS AND OCLCC_SPIRV_TOOLS_HEADERS AND OCLCC_SPIRV_TOOLS_LIBRARY)
  oclcc_add_plugin(oclcc_spirv_tools oclcc-spirv-tools spirv_tools/plugin.c)
  target_include_directories(oclcc_spirv_tools SYSTEM PRIVATE "${OCLCC_SPIRV_TOOLS_HEADERS}")
  target_link_libraries(oclcc_spirv_tools PRIVATE "${OCLCC_SPIRV_TOOLS_LIBRARY}" stdc++ m)
else()
  message(STATUS "Without SPIRV-Tools, oclcc will have no -S, --validate or --optimizer=llvm")
endif()
