# How every C file of the project is compiled. Nothing here leaks into a parent project.

# CMake's -O3 would take the library towards its limit of 1.5 MB.
string(REPLACE -O3 -O2 CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

# The build type is the parent project's to choose, but with none oclcc is still optimised.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  else()
    string(APPEND CMAKE_C_FLAGS " ${CMAKE_C_FLAGS_RELEASE}")
  endif()
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS ON) # for POSIX
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF) # see OCLCC_LTO_FLAGS
# A parent project may have set these for itself.
set(CMAKE_INCLUDE_CURRENT_DIR OFF) # language/features.h would hide the C library's
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_DEBUG_POSTFIX "") # plug-ins are found by name
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

if(MSVC) # clang-cl, for which -Wall means every warning there is
  set(warnings /W3)
else()
  set(warnings -Wall -Wextra)
  if(CMAKE_C_COMPILER_ID STREQUAL Clang) # unlike GCC, it minds short rows in designated tables
    list(APPEND warnings -Wno-missing-field-initializers)
  endif()
endif()
if(OCLCC_WERROR)
  list(APPEND warnings -Werror)
elseif(NOT PROJECT_IS_TOP_LEVEL)
  list(APPEND warnings -w) # whatever warnings the parent makes errors
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:C>:${warnings}>")

if(WIN32)
  enable_language(RC)
  set(CMAKE_C_USE_RESPONSE_FILE_FOR_INCLUDES OFF) # editors read compile_commands.json
  # The last is for C99's printf in MinGW.
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS __USE_MINGW_ANSI_STDIO=1)
  add_link_options($<$<BOOL:${MINGW}>:-static>) # so that none of the compiler's DLLs is needed
else()
  add_compile_definitions(_FILE_OFFSET_BITS=64)
  add_link_options(LINKER:--as-needed)
endif()
# A machine with a fused multiply-add must fold constants as the others do.
add_compile_options($<$<COMPILE_LANGUAGE:C>:$<$<BOOL:${MSVC}>:/clang:>-ffp-contract=off>)
if(OCLCC_SANITIZE)
  add_compile_options(-fsanitize=${OCLCC_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${OCLCC_SANITIZE})
endif()

if(OCLCC_RECORD_MESSAGES)
  add_library(oclcc_recorder STATIC test/tools/record-messages.c)
  link_libraries($<BUILD_INTERFACE:oclcc_recorder>)
  add_link_options(LINKER:--wrap=vsnprintf)
endif()

set(OCLCC_LTO_FLAGS "")
if(OCLCC_LTO AND NOT OCLCC_SANITIZE AND NOT WIN32 AND CMAKE_BUILD_TYPE MATCHES "Rel")
  if(NOT DEFINED OCLCC_LTO_WORKS)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT works)
    set(OCLCC_LTO_WORKS ${works} CACHE INTERNAL "")
  endif()
  if(OCLCC_LTO_WORKS AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    set(OCLCC_LTO_FLAGS -flto=auto)
  elseif(OCLCC_LTO_WORKS)
    set(OCLCC_LTO_FLAGS -flto)
  endif()
endif()
