# The headers are the same everywhere; posix/ and windows/ implement them.
set(family posix)
if(WIN32)
  set(family windows)
endif()

# The library takes only the parts that it uses.
set(library_parts clock error file library memory process)
list(TRANSFORM library_parts REPLACE ".+" "${family}/\\0.c")
if(WIN32)
  list(APPEND library_parts windows/wide.c windows/start.c)
endif()
oclcc_add_phase(system SOURCES ${library_parts})

# All of it, for the programs and the layer, from which the library's copy is hidden.
file(GLOB sources CONFIGURE_DEPENDS *.c ${family}/*.c)
add_library(oclcc_platform STATIC ${sources})
oclcc_use_folders(oclcc_platform system)
target_include_directories(oclcc_platform INTERFACE
                           "$<TARGET_PROPERTY:oclcc_platform,INCLUDE_DIRECTORIES>")
set_target_properties(oclcc_platform PROPERTIES
                      ARCHIVE_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# What a program links, so that its arguments and streams are the same on every system.
add_library(oclcc_program INTERFACE)
target_link_libraries(oclcc_program INTERFACE oclcc_platform)
if(WIN32)
  target_link_libraries(oclcc_platform PRIVATE advapi32)
  add_library(oclcc_console OBJECT windows/program/console.c windows/program/program.rc)
  target_link_libraries(oclcc_console PRIVATE oclcc_platform)
  target_link_libraries(oclcc_program INTERFACE $<TARGET_OBJECTS:oclcc_console>)
  add_dependencies(oclcc_program oclcc_console)
  target_link_options(oclcc_program INTERFACE $<$<BOOL:${MSVC}>:/MANIFEST:NO>) # it has one
else()
  find_package(Threads REQUIRED)
  target_link_libraries(oclcc_platform PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
endif()
