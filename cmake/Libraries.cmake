# liboclcc, shared and static.

get_property(phases GLOBAL PROPERTY OCLCC_PHASES)
list(TRANSFORM phases REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)

if(WIN32)
  # Its objects have no hidden names. The DLL exports what the public headers declare.
  file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/oclcc/*.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
  set(exports EXPORTS)
  foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(REGEX MATCHALL "\nOCLCC_API [^(]*\\(" functions "${text}")
    list(TRANSFORM functions REPLACE "^.*[ *\n]([a-z0-9_]+)\\($" "\\1")
    list(APPEND exports ${functions})
  endforeach()
  list(JOIN exports "\n" exports)
  file(CONFIGURE OUTPUT oclcc.def CONTENT "${exports}\n")

  add_library(oclcc_shared SHARED ${objects} "${PROJECT_BINARY_DIR}/oclcc.def")
  add_library(oclcc_static STATIC ${objects})
else()
  # The phases are first linked into one object in which only oclcc_* stays global. So link-time
  # optimisation runs once, and the static library can neither clash with its user's names nor
  # depend on its user's compiler.
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  separate_arguments(flags UNIX_COMMAND "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${type}}")
  list(FILTER flags EXCLUDE REGEX "^(-fsanitize|--coverage|-fprofile)") # their run times come later
  if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    list(APPEND flags -flinker-output=nolto-rel)
  elseif(CMAKE_C_COMPILER_TARGET)
    list(APPEND flags --target=${CMAKE_C_COMPILER_TARGET})
  endif()

  set(merged "${PROJECT_BINARY_DIR}/merged/$<CONFIG>/oclcc.o")
  add_custom_command(
    OUTPUT "${merged}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/merged/$<CONFIG>"
    COMMAND "${CMAKE_C_COMPILER}" ${flags} ${OCLCC_LTO_FLAGS} -fPIC -r -nostdlib ${objects}
            -o "${merged}"
    COMMAND "${CMAKE_OBJCOPY}" --localize-hidden "${merged}"
    DEPENDS ${phases} ${objects}
    COMMENT "Merging the phases"
    COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(oclcc_merged DEPENDS "${merged}")

  add_library(oclcc_shared SHARED "${merged}")
  add_library(oclcc_static STATIC "${merged}")
  foreach(library oclcc_shared oclcc_static)
    add_dependencies(${library} oclcc_merged)
    target_link_libraries(${library} PRIVATE m ${CMAKE_DL_LIBS})
  endforeach()
endif()

foreach(library oclcc_shared oclcc_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME oclcc LINKER_LANGUAGE C)
  target_include_directories(${library} INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
endforeach()
set_target_properties(oclcc_shared PROPERTIES
  EXPORT_NAME oclcc VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(oclcc_static PROPERTIES EXPORT_NAME static)
if(CMAKE_STATIC_LIBRARY_SUFFIX STREQUAL CMAKE_IMPORT_LIBRARY_SUFFIX) # both would be oclcc.lib
  set_target_properties(oclcc_static PROPERTIES OUTPUT_NAME oclcc-static)
endif()

add_library(oclcc::oclcc ALIAS oclcc_shared)
add_library(oclcc::static ALIAS oclcc_static)
