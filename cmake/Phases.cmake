# Includes point one way. A target's include path is a directory of links to the folders of lib/
# that it declares, so including any other folder fails to compile.

# oclcc_use_folders(TARGET FOLDER...) lets TARGET include these folders and all that they use.
function(oclcc_use_folders target)
  if(CMAKE_HOST_WIN32) # where links need a privilege
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/lib")
    return()
  endif()
  set(folders ${ARGN})
  foreach(folder IN LISTS ARGN)
    get_property(used GLOBAL PROPERTY OCLCC_USES_${folder})
    list(APPEND folders ${used})
  endforeach()
  list(REMOVE_DUPLICATES folders)

  set(view "${PROJECT_BINARY_DIR}/views/${target}")
  file(REMOVE_RECURSE "${view}")
  file(MAKE_DIRECTORY "${view}")
  foreach(folder IN LISTS folders)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/lib/${folder}" "${view}/${folder}" SYMBOLIC)
  endforeach()
  target_include_directories(${target} PRIVATE "${view}")
endfunction()

# oclcc_add_phase(NAME [USES FOLDER...] [SOURCES FILE...] [PUBLIC_HEADER]) makes the object library
# oclcc_NAME, a part of liboclcc, by default from the C files of the current folder. PUBLIC_HEADER
# lets it include oclcc/oclcc.h.
function(oclcc_add_phase name)
  cmake_parse_arguments(PARSE_ARGV 1 arg PUBLIC_HEADER "" "USES;SOURCES")
  set(uses ${arg_USES})
  foreach(folder IN LISTS arg_USES)
    get_property(used GLOBAL PROPERTY OCLCC_USES_${folder})
    list(APPEND uses ${used})
  endforeach()
  set_property(GLOBAL PROPERTY OCLCC_USES_${name} ${uses})

  if(NOT arg_SOURCES)
    file(GLOB arg_SOURCES CONFIGURE_DEPENDS *.c)
  endif()
  add_library(oclcc_${name} OBJECT ${arg_SOURCES})
  oclcc_use_folders(oclcc_${name} ${name})
  if(arg_PUBLIC_HEADER)
    target_include_directories(oclcc_${name} PRIVATE "${PROJECT_SOURCE_DIR}/include")
  endif()
  target_compile_options(oclcc_${name} PRIVATE ${OCLCC_LTO_FLAGS})
  target_link_options(oclcc_${name} INTERFACE ${OCLCC_LTO_FLAGS})
  set_property(GLOBAL APPEND PROPERTY OCLCC_PHASES oclcc_${name})
endfunction()
