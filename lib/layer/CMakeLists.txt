# The OpenCL loader layer. It sees only the public header, and carries its own copy of the library,
# so that it is one file and cannot clash with an application that links liboclcc itself.

if(NOT OCLCC_OPENCL_HEADERS)
  message(STATUS "The layer is not built: it needs the OpenCL headers (opencl-c-headers)")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(oclcc-layer MODULE ${sources})
oclcc_use_folders(oclcc-layer layer)
target_link_libraries(oclcc-layer PRIVATE oclcc_static oclcc_platform)
if(WIN32)
  set_target_properties(oclcc-layer PROPERTIES PREFIX lib
                        LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
else()
  # Its exported names are those of every layer, so its own calls must not reach another's. For
  # nodelete, see system_library_pin.
  target_link_options(oclcc-layer PRIVATE
                      LINKER:--exclude-libs,ALL,-Bsymbolic-functions,-z,nodelete)
endif()
