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

# oclcc_can_load(VARIABLE LIBRARY FUNCTION [LIBRARY...]) tells whether a plug-in could use the
# library. What a search finds may be the host's, made for another processor or C library.
include(CheckCSourceCompiles)
include(CheckCSourceRuns)
function(oclcc_can_load variable library function)
  if(WIN32 OR NOT library)
    set(${variable} FALSE PARENT_SCOPE)
    return()
  endif()
  set(CMAKE_REQUIRED_LIBRARIES "${library}" ${ARGN})
  set(CMAKE_REQUIRED_QUIET ON)
  set(source "void ${function}(void); int main(int n, char **v) { if (n > 9) ${function}(); }")
  string(MD5 key "${library}")
  if(CMAKE_CROSSCOMPILING)
    check_c_source_compiles("${source}" OCLCC_CAN_LOAD_${key})
  else()
    check_c_source_runs("${source}" OCLCC_CAN_LOAD_${key})
  endif()
  set(${variable} ${OCLCC_CAN_LOAD_${key}} PARENT_SCOPE)
endfunction()

option(OCLCC_SPIRV_TOOLS "Build the SPIRV-Tools plug-in if SPIRV-Tools is found" ON)
oclcc_find_headers(OCLCC_SPIRV_TOOLS_HEADERS spirv-tools/libspirv.h)
find_library(OCLCC_SPIRV_TOOLS_LIBRARY NAMES SPIRV-Tools-shared SPIRV-Tools)
oclcc_can_load(is_usable "${OCLCC_SPIRV_TOOLS_LIBRARY}" spvContextCreate stdc++ m)
if(OCLCC_SPIRV_TOOLS AND OCLCC_SPIRV_TOOLS_HEADERS AND is_usable)
  oclcc_add_plugin(oclcc_spirv_tools oclcc-spirv-tools spirv_tools/plugin.c)
  target_link_libraries(oclcc_spirv_tools PRIVATE "${OCLCC_SPIRV_TOOLS_LIBRARY}" stdc++ m)
else()
  message(STATUS "Without SPIRV-Tools, oclcc will have no -S, --validate or --optimizer=llvm")
endif()
