# oclcc_add_kernels(TARGET SOURCES file... [OPTIONS option...] [EMBED] [PREFIX text]
#                   [OUTPUT_DIRECTORY directory])
#
# Compiles each source NAME.cl to NAME.spv or, with EMBED, to the header NAME.spv.h, whose names
# start with PREFIX and NAME. With --target=nvptx64 among the options, .ptx takes the place of .spv.
# An existing TARGET is built after them and can include the headers.
# Otherwise TARGET becomes an interface library that does the same for whatever links to it.
# Its property OCLCC_KERNEL_FILES lists the outputs.

cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# CMake reads the relative paths in a dependency file as if they were in the build directory.
function(_oclcc_make_paths_absolute variable)
  set(options "")
  set(previous "")
  foreach(option IN LISTS ${variable})
    set(flag "")
    set(path "")
    if(previous MATCHES "^-(I|isystem|iquote|idirafter)$")
      set(path "${option}")
    elseif(previous STREQUAL "-include" AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${option}")
      set(path "${option}")
    elseif(option MATCHES "^(-I|-isystem|-iquote|-idirafter)(.+)")
      set(flag "${CMAKE_MATCH_1}")
      set(path "${CMAKE_MATCH_2}")
    endif()
    set(previous "${option}")
    if(NOT path STREQUAL "" AND NOT path MATCHES "^\\$<")
      cmake_path(ABSOLUTE_PATH path NORMALIZE)
      set(option "${flag}${path}")
    endif()
    list(APPEND options "${option}")
  endforeach()
  set(${variable} "${options}" PARENT_SCOPE)
endfunction()

function(_oclcc_add_kernel_rule owner source output)
  set(command oclcc::command)
  if(OCLCC_EXECUTABLE)
    set(command "${OCLCC_EXECUTABLE}")
  endif()
  # The Makefile generators only ever add to their record of a rule's headers, so a kernel that
  # once had a deleted header would be rebuilt for ever. Without the record, they make a new one.
  set(forget "")
  if(CMAKE_GENERATOR MATCHES Makefiles)
    set(forget COMMAND "${CMAKE_COMMAND}" -E rm -f CMakeFiles/${owner}.dir/compiler_depend.internal)
  endif()
  cmake_path(GET output FILENAME name)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${command}" ${ARGN} "${source}" -o "${output}" -MD -MF "${output}.d"
    ${forget}
    DEPENDS "${command}" "${source}"
    DEPFILE "${output}.d"
    COMMENT "Compiling OpenCL C to ${name}"
    COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

function(oclcc_add_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 arg EMBED "PREFIX;OUTPUT_DIRECTORY" "SOURCES;OPTIONS")
  if(NOT arg_SOURCES OR DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: oclcc_add_kernels(TARGET SOURCES file... [OPTIONS option...] "
                        "[EMBED] [PREFIX text] [OUTPUT_DIRECTORY directory])")
  endif()
  _oclcc_make_paths_absolute(arg_OPTIONS)
  set(directory "${target}.kernels")
  if(DEFINED arg_OUTPUT_DIRECTORY)
    set(directory "${arg_OUTPUT_DIRECTORY}")
  endif()
  cmake_path(ABSOLUTE_PATH directory BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  file(MAKE_DIRECTORY "${directory}")

  # Rules serve only a target of this directory, and `target` may belong to another.
  set(number 1)
  while(TARGET ${target}_oclcc_${number})
    math(EXPR number "${number} + 1")
  endwhile()
  set(owner ${target}_oclcc_${number})

  set(extension spv)
  if(";${arg_OPTIONS}" MATCHES ";--?target[=;]nvptx64")
    set(extension ptx)
  endif()
  set(outputs "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source STEM LAST_ONLY stem)
    cmake_path(APPEND directory "${stem}.${extension}" OUTPUT_VARIABLE output)
    set(embed "")
    if(arg_EMBED)
      string(MAKE_C_IDENTIFIER "${arg_PREFIX}${stem}" name)
      set(embed "--embed=${name}")
      string(APPEND output .h)
    endif()
    get_property(other GLOBAL PROPERTY "OCLCC_SOURCE_OF ${output}")
    if(other)
      message(FATAL_ERROR "oclcc_add_kernels: '${other}' and '${source}' would both be compiled "
                          "to '${output}'; rename one, or give it another OUTPUT_DIRECTORY")
    endif()
    set_property(GLOBAL PROPERTY "OCLCC_SOURCE_OF ${output}" "${source}")
    _oclcc_add_kernel_rule(${owner} "${source}" "${output}" ${arg_OPTIONS} ${embed})
    list(APPEND outputs "${output}")
  endforeach()

  if(NOT TARGET ${target})
    # With sources, an interface library is a target that can be built by name.
    add_library(${target} INTERFACE ${arg_SOURCES})
  endif()
  add_custom_target(${owner} DEPENDS ${outputs})
  add_dependencies(${target} ${owner})
  set_property(TARGET ${target} APPEND PROPERTY OCLCC_KERNEL_FILES ${outputs})
  if(arg_EMBED)
    set_property(TARGET ${target} APPEND PROPERTY INCLUDE_DIRECTORIES "${directory}")
    set_property(TARGET ${target} APPEND PROPERTY
                 INTERFACE_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${directory}>")
  endif()
endfunction()

cmake_policy(POP)
