# The headers are the same everywhere; posix/ and windows/ implement them.
set(family posix)
if(WIN32)
  set(family windows)
endif()

# The library takes only the parts that it uses.
set(library_parts clock error file library memory process)
list(TRANSFORM library_parts REPLACE ".+" "${family}/\\0.c")
if(WIN32)
  list(APPEND library_parts windows/wide.c windows/command_line.c)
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
find_package(Threads REQUIRED)
target_link_libraries(oclcc_platform PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
