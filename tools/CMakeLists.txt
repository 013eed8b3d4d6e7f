# The programs. They see the library only through include/.

add_library(oclcc_tool OBJECT common/files.c common/tool.c)
target_include_directories(oclcc_tool PUBLIC common "${PROJECT_SOURCE_DIR}/include")
target_compile_definitions(oclcc_tool PUBLIC _GNU_SOURCE)

file(STRINGS "${OCLCC_SPIRV_HEADERS}/spirv/unified1/spirv.h" capabilities
     REGEX "^ +SpvCapability[A-Za-z0-9_]+ = [0-9]+,$")
list(TRANSFORM capabilities REPLACE "^ +SpvCapability([^ ]+).*" "CAPABILITY(\\1)\n")
list(JOIN capabilities "" capabilities)
file(CONFIGURE OUTPUT capabilities.def CONTENT "${capabilities}")

# A small kernel compiles in less time than a process takes to start. So the command has the library
# inside it and a fixed address, which leaves the loader no library to find and no table to relocate.
file(GLOB sources CONFIGURE_DEPENDS oclcc/*.c)
add_executable(oclcc ${sources})
target_include_directories(oclcc PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
# libc repeats a few of libm's functions. Naming it first saves loading libm for those alone.
target_link_libraries(oclcc PRIVATE oclcc_tool oclcc_static c)
target_link_options(oclcc PRIVATE -no-pie)
set_target_properties(oclcc PROPERTIES EXPORT_NAME command)
add_executable(oclcc::command ALIAS oclcc)

add_executable(oclcc_offline_compiler cl_offline_compiler/main.c)
target_link_libraries(oclcc_offline_compiler PRIVATE oclcc_tool oclcc_shared)
set_target_properties(oclcc_offline_compiler PROPERTIES OUTPUT_NAME cl_offline_compiler)
