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
target_compile_definitions(oclcc-layer PRIVATE _GNU_SOURCE)
target_link_libraries(oclcc-layer PRIVATE oclcc_static Threads::Threads)
# Its exported names are those of every layer, so its own calls must not reach another's. It stays
# loaded when a loader closes it, since an application may still hold its programs and kernels.
target_link_options(oclcc-layer PRIVATE LINKER:--exclude-libs,ALL,-Bsymbolic-functions,-z,nodelete)
