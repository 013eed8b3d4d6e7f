# LLVM is found through llvm-config, since its CMake package needs a C++ compiler and admits only
# one version to a build.
set(OCLCC_LLVM_VERSION 19 CACHE STRING "The LLVM of the plug-in: 19, 22, or empty for no plug-in")
set(OCLCC_LLVM_TEST_VERSIONS 22 CACHE STRING "Other LLVMs to build test plug-ins for, if found")

# Builds lib/FOLDER/oclcc-llvm.so as TARGET, if that version of LLVM is installed.
function(oclcc_add_llvm_plugin target version folder)
  find_program(OCLCC_LLVM_CONFIG_${version} NAMES llvm-config-${version} llvm-config)
  if(NOT OCLCC_LLVM_CONFIG_${version})
    return()
  endif()
  execute_process(COMMAND "${OCLCC_LLVM_CONFIG_${version}}" --version --includedir --libdir --bindir
                  OUTPUT_VARIABLE answers OUTPUT_STRIP_TRAILING_WHITESPACE)
  string(REPLACE "\n" ";" answers "${answers}")
  list(POP_FRONT answers found_version headers libraries tools)
  if(NOT found_version MATCHES "^${version}\\." OR NOT EXISTS "${headers}/llvm-c/Core.h")
    unset(OCLCC_LLVM_CONFIG_${version} CACHE) # look again next time
    return()
  endif()
  find_library(OCLCC_LLVM_LIBRARY_${version} NAMES LLVM-${version} LLVM PATHS "${libraries}"
               NO_DEFAULT_PATH)
  if(NOT OCLCC_LLVM_LIBRARY_${version})
    return()
  endif()

  file(GLOB sources CONFIGURE_DEPENDS *.c)
  oclcc_add_plugin(${target} oclcc-llvm ${folder} ${sources})
  target_include_directories(${target} SYSTEM PRIVATE "${headers}")
  target_compile_definitions(${target} PRIVATE "OCLCC_LLVM_TOOLS=\"${tools}\"")
  target_link_libraries(${target} PRIVATE "${OCLCC_LLVM_LIBRARY_${version}}")
endfunction()

if(OCLCC_LLVM_VERSION)
  oclcc_add_llvm_plugin(oclcc_llvm ${OCLCC_LLVM_VERSION} oclcc)
endif()
if(NOT TARGET oclcc_llvm)
  message(STATUS "Without LLVM ${OCLCC_LLVM_VERSION}, oclcc will have no -emit-llvm or -O")
elseif(OCLCC_BUILD_TESTS)
  foreach(version IN LISTS OCLCC_LLVM_TEST_VERSIONS)
    oclcc_add_llvm_plugin(oclcc_llvm_${version} ${version} oclcc-llvm-${version})
  endforeach()
endif()
