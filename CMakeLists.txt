cmake_minimum_required(VERSION 3.20)
project(oclcc VERSION 0.1.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
add_compile_options(-Wall -Wextra)

file(GLOB sources CONFIGURE_DEPENDS lib/*/*.c)
add_library(oclcc_objects OBJECT ${sources})
target_include_directories(oclcc_objects PUBLIC include lib)
