# The OpenCL loader layer. It sees only the public header, and carries its own copy of the library,
# so that it is one file and cannot clash with an application that links liboclcc itself.

find_path(OCLCC_OPENCL_HEADERS CL/cl_layer.h DOC "OpenCL-Headers' include directory")
find_package(Threads)
if(NOT OCLCC_OPENCL_HEADERS OR NOT Threads_FOUND)
  message(STATUS "The layer is not built: it needs the OpenCL headers (opencl-c-headers)")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(oclcc-layer MODULE ${sources})
oclcc_use_folders(oclcc-layer layer)
target_include_directories(oclcc-layer SYSTEM PRIVATE "${OCLCC_OPENCL_HEADERS}")
target_link_libraries(oclcc-layer PRIVATE oclcc_static Threads::Threads)
target_link_options(oclcc-layer PRIVATE LINKER:--exclude-libs,ALL)
