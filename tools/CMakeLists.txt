# The programs. They see the library only through include/, and the system through lib/system.

file(GLOB sources CONFIGURE_DEPENDS common/*.c)
add_library(oclcc_tool OBJECT ${sources})
target_link_libraries(oclcc_tool PUBLIC oclcc_program)
target_include_directories(oclcc_tool PUBLIC common "${PROJECT_SOURCE_DIR}/include")

file(STRINGS "${OCLCC_SPIRV_HEADERS}/spirv/unified1/spirv.h" capabilities
     REGEX "^ +SpvCapability[A-Za-z0-9_]+ = [0-9]+,$")
list(TRANSFORM capabilities REPLACE "^ +SpvCapability([^ ]+).*" "CAPABILITY(\\1)\n")
list(JOIN capabilities "" capabilities)
file(CONFIGURE OUTPUT capabilities.def CONTENT "${capabilities}")

function(oclcc_add_command target)
  file(GLOB sources CONFIGURE_DEPENDS oclcc/*.c)
  add_executable(${target} ${sources})
  target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${target} PRIVATE oclcc_tool ${ARGN})
endfunction()

# A small kernel compiles in less time than a process takes to start. So the command has the library
# inside it and a fixed address, which leaves the loader no library to find and no table to relocate.
# libc repeats a few of libm's functions. Naming it first saves loading libm for those alone.
oclcc_add_command(oclcc oclcc_static)
if(NOT WIN32)
  target_link_libraries(oclcc PRIVATE c)
  target_link_options(oclcc PRIVATE -no-pie)
endif()

# With libc inside it too, it needs no loader at all. See oclcc/twin.c.
option(OCLCC_STATIC_COMMAND "Link the command statically, if libc allows it" ${PROJECT_IS_TOP_LEVEL})
if(OCLCC_STATIC_COMMAND AND NOT OCLCC_SANITIZE AND NOT WIN32)
  include(CheckCSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  set(CMAKE_REQUIRED_LIBRARIES m)
  check_c_source_compiles("int main(void) { return 0; }" OCLCC_LINKS_STATICALLY)
endif()
if(OCLCC_STATIC_COMMAND AND NOT OCLCC_SANITIZE AND OCLCC_LINKS_STATICALLY)
  file(RELATIVE_PATH twin_folder "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/oclcc")
  target_compile_definitions(oclcc PRIVATE _GNU_SOURCE "OCLCC_TWIN_FOLDER=\"${twin_folder}\"")
  target_link_options(oclcc PRIVATE -static LINKER:--wrap=dlopen,--wrap=dlerror)
  set(needs_twin ON)
endif()
if(needs_twin AND (TARGET oclcc_llvm OR TARGET oclcc_spirv_tools))
  oclcc_add_command(oclcc-dynamic oclcc_shared)
  set_target_properties(oclcc-dynamic PROPERTIES INSTALL_RPATH "$ORIGIN/.."
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/oclcc")
  add_dependencies(oclcc oclcc-dynamic)
  if(OCLCC_INSTALL)
    install(TARGETS oclcc-dynamic RUNTIME DESTINATION "${CMAKE_INSTALL_LIBDIR}/oclcc")
  endif()
endif()
set_target_properties(oclcc PROPERTIES EXPORT_NAME command)
add_executable(oclcc::command ALIAS oclcc)

add_executable(oclcc_offline_compiler cl_offline_compiler/main.c)
target_link_libraries(oclcc_offline_compiler PRIVATE oclcc_tool oclcc_shared)
set_target_properties(oclcc_offline_compiler PROPERTIES OUTPUT_NAME cl_offline_compiler)

file(GLOB folder_lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
list(TRANSFORM folder_lists REPLACE "/.*" "")
foreach(folder IN LISTS folder_lists)
  add_subdirectory(${folder})
endforeach()
