# oclcc_add_kernels(TARGET SOURCES file... [OUTPUT_NAME name] [OPTIONS option...]
#                   [EMBED | EMBED_HOST] [PREFIX text] [OUTPUT_DIRECTORY directory])
#
# Compiles each source NAME.cl to NAME.spv or, with OUTPUT_NAME, links them all into name.spv. Calls
# with different names can build one source with different options. With EMBED, the output is the
# header NAME.spv.h, whose names start with PREFIX and NAME; EMBED_HOST adds the kernels' structs
# and argument setters to it. If the options choose PTX, .ptx takes the place of .spv.
# An existing TARGET is built after them and can include the headers.
# Otherwise TARGET becomes an interface library that does the same for whatever links to it.
# Its property OCLCC_KERNEL_FILES lists the outputs.
# oclcc_commands.json, in the top build directory, tells oclcc-lsp each source's options.

cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# CMake reads the relative paths in a dependency file as if they were in the build directory.
function(_oclcc_make_paths_absolute variable)
  set(options "")
  set(previous "")
  foreach(option IN LISTS ${variable})
    set(flag "")
    set(path "")
    if(previous MATCHES "^-(I|isystem|iquote|idirafter|-device-file)$")
      set(path "${option}")
    elseif(previous STREQUAL "-include" AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${option}")
      set(path "${option}")
    elseif(option MATCHES "^(-I|-isystem|-iquote|-idirafter|--device-file=)(.+)")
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

# The options choose PTX by its target, or by the file of a device that takes it.
function(_oclcc_find_extension variable options)
  set(extension spv)
  if(";${options}" MATCHES ";--?target[=;]nvptx64")
    set(extension ptx)
  elseif(NOT ";${options}" MATCHES ";--?target[=;]" AND
         ";${options}" MATCHES ";--device-file[=;]([^;]+)")
    set(device "${CMAKE_MATCH_1}")
    if(EXISTS "${device}")
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${device}")
      file(STRINGS "${device}" capability REGEX "^[ \t]*CL_DEVICE_COMPUTE_CAPABILITY_NV")
      if(capability)
        set(extension ptx)
      endif()
    endif()
  endif()
  set(${variable} ${extension} PARENT_SCOPE)
endfunction()

# Makes JSON strings of the list's items, with commas between them.
function(_oclcc_quote_for_json variable words)
  set(text "")
  foreach(word IN LISTS words)
    string(REGEX REPLACE "([\"\\])" "\\\\\\1" word "${word}")
    string(REPLACE "\t" "\\t" word "${word}")
    string(REPLACE "\n" "\\n" word "${word}")
    string(APPEND text ", \"${word}\"")
  endforeach()
  string(SUBSTRING "${text}" 2 -1 text)
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# An editor needs the options before the first build, and most of all for a source that does not
# compile. So CMake writes the database when it generates the build, and not through -MJ.
function(_oclcc_describe_to_editors sources output options)
  set(condition "")
  get_property(has_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(has_configurations)
    list(GET CMAKE_CONFIGURATION_TYPES 0 configuration)
    set(condition CONDITION "$<CONFIG:${configuration}>")
  endif()
  if(NOT TARGET oclcc_commands)
    add_library(oclcc_commands INTERFACE) # only to hold the entries of all directories
    file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/oclcc_commands.json"
         CONTENT "[$<TARGET_PROPERTY:oclcc_commands,OCLCC_ENTRIES>\n]\n" ${condition})
  endif()
  # What a generator expression gives cannot be escaped for JSON, and may hold double quotes.
  if(options MATCHES "\\$<")
    string(REGEX REPLACE "(['\\])" "\\\\\\1" options "${options}")
    string(MD5 key "${output}")
    set_property(TARGET oclcc_commands PROPERTY OCLCC_${key} "${options}")
    set(evaluated "$<GENEX_EVAL:$<TARGET_PROPERTY:oclcc_commands,OCLCC_${key}>>")
    file(GENERATE OUTPUT "${output}.options" CONTENT "'$<JOIN:${evaluated},'\n'>'\n" ${condition})
    set(options "@${output}.options")
  endif()
  get_property(entries TARGET oclcc_commands PROPERTY OCLCC_ENTRIES)
  _oclcc_quote_for_json(directory "${CMAKE_CURRENT_BINARY_DIR}")
  _oclcc_quote_for_json(output "${output}")
  foreach(source IN LISTS sources)
    _oclcc_quote_for_json(file "${source}")
    set(words oclcc ${options} "${source}")
    _oclcc_quote_for_json(arguments "${words}")
    if(NOT "${entries}" STREQUAL "")
      string(APPEND entries ",")
    endif()
    string(APPEND entries "\n{\"directory\": ${directory}, \"file\": ${file}, "
                          "\"output\": ${output},\n \"arguments\": [${arguments}]}")
  endforeach()
  set_property(TARGET oclcc_commands PROPERTY OCLCC_ENTRIES "${entries}")
endfunction()

function(_oclcc_add_kernel_rule owner sources output)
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
    COMMAND "${command}" ${ARGN} ${sources} -o "${output}" -MD -MF "${output}.d"
    ${forget}
    DEPENDS "${command}" ${sources}
    DEPFILE "${output}.d"
    COMMENT "Compiling OpenCL C to ${name}"
    COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

# Adds one module for oclcc_add_kernels, whose variables it reads, and appends it to `outputs`.
function(_oclcc_add_module stem sources)
  cmake_path(APPEND directory "${stem}.${extension}" OUTPUT_VARIABLE output)
  set(embed "")
  if(arg_EMBED)
    string(MAKE_C_IDENTIFIER "${arg_PREFIX}${stem}" name)
    set(embed "--embed=${name}")
    string(APPEND output .h)
  endif()
  if(arg_EMBED_HOST)
    list(APPEND embed --embed-host)
  endif()
  get_property(other GLOBAL PROPERTY "OCLCC_SOURCE_OF ${output}")
  if(other)
    message(FATAL_ERROR "oclcc_add_kernels: '${other}' and '${sources}' would both be compiled "
                        "to '${output}'; give one another OUTPUT_NAME or OUTPUT_DIRECTORY")
  endif()
  set_property(GLOBAL PROPERTY "OCLCC_SOURCE_OF ${output}" "${sources}")
  _oclcc_add_kernel_rule(${owner} "${sources}" "${output}" ${arg_OPTIONS} ${embed})
  _oclcc_describe_to_editors("${sources}" "${output}" "${arg_OPTIONS}")
  set(outputs ${outputs} "${output}" PARENT_SCOPE)
endfunction()

function(oclcc_add_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EMBED;EMBED_HOST" "OUTPUT_NAME;PREFIX;OUTPUT_DIRECTORY"
                        "SOURCES;OPTIONS")
  if(NOT arg_SOURCES OR DEFINED arg_UNPARSED_ARGUMENTS OR arg_OUTPUT_NAME MATCHES "/" OR
     "OUTPUT_NAME" IN_LIST arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "usage: oclcc_add_kernels(TARGET SOURCES file... [OUTPUT_NAME name] "
                        "[OPTIONS option...] [EMBED | EMBED_HOST] [PREFIX text] "
                        "[OUTPUT_DIRECTORY directory])")
  endif()
  if(arg_EMBED_HOST)
    set(arg_EMBED TRUE)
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

  _oclcc_find_extension(extension "${arg_OPTIONS}")
  set(outputs "")
  set(sources "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    list(APPEND sources "${source}")
    if(NOT DEFINED arg_OUTPUT_NAME)
      cmake_path(GET source STEM LAST_ONLY stem)
      _oclcc_add_module("${stem}" "${source}")
    endif()
  endforeach()
  if(DEFINED arg_OUTPUT_NAME)
    _oclcc_add_module("${arg_OUTPUT_NAME}" "${sources}")
  endif()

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
