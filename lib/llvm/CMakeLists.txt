# LLVM is found through llvm-config, since its CMake package needs a C++ compiler.
set(OCLCC_LLVM_VERSION 19 CACHE STRING "The LLVM of the plug-in: 19, 22, or OFF for no plug-in")

# The tests read these.
set(OCLCC_LLVM_MAJOR "" CACHE INTERNAL "")
set(OCLCC_LLVM_BINDIR "" CACHE INTERNAL "")

set(version ${OCLCC_LLVM_VERSION})
# The llvm-config on the PATH describes the host's LLVM, so a cross build must name one.
if(OCLCC_LLVM_CONFIG OR NOT CMAKE_CROSSCOMPILING)
  find_program(llvm_config NAMES ${OCLCC_LLVM_CONFIG} llvm-config-${version} llvm-config NO_CACHE)
endif()
if(version AND llvm_config)
  execute_process(COMMAND "${llvm_config}" --version --includedir --libdir --bindir
                  OUTPUT_VARIABLE answers OUTPUT_STRIP_TRAILING_WHITESPACE)
  string(REPLACE "\n" ";" answers "${answers}")
  list(POP_FRONT answers llvm_version llvm_headers llvm_libraries llvm_tools)
  find_library(llvm_library NAMES LLVM-${version} LLVM PATHS "${llvm_libraries}"
               NO_DEFAULT_PATH NO_CACHE)
endif()
oclcc_can_load(is_usable "${llvm_library}" LLVMContextCreate)
if(NOT (is_usable AND llvm_version MATCHES "^${version}\\."
        AND EXISTS "${llvm_headers}/llvm-c/Core.h"))
  message(STATUS "Without LLVM (version: ${version}), oclcc will have no -emit-llvm")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
oclcc_add_plugin(oclcc_llvm oclcc-llvm ${sources})
target_include_directories(oclcc_llvm SYSTEM PRIVATE "${llvm_headers}")
target_compile_definitions(oclcc_llvm PRIVATE "OCLCC_LLVM_TOOLS=\"${llvm_tools}\"")
target_link_libraries(oclcc_llvm PRIVATE "${llvm_library}")

set(OCLCC_LLVM_MAJOR ${version} CACHE INTERNAL "")
set(OCLCC_LLVM_BINDIR "${llvm_tools}" CACHE INTERNAL "")
