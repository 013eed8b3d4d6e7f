oclcc_add_phase(device USES parse codegen)

file(GLOB_RECURSE texts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cl)
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/embedded.c")
add_custom_command(
  OUTPUT "${embedded}"
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${texts}" "-DOUTPUT=${embedded}" -P embed.cmake
  DEPENDS embed.cmake ${texts}
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  COMMENT "Embedding the device library"
  VERBATIM)
target_sources(oclcc_device PRIVATE "${embedded}")
