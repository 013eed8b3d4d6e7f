# The packages that are only headers. They suit every system, so a cross build may take the host's.

set(OCLCC_HEADER_LINKS "${PROJECT_BINARY_DIR}/headers")
file(MAKE_DIRECTORY "${OCLCC_HEADER_LINKS}")
include_directories(SYSTEM "${OCLCC_HEADER_LINKS}")

# oclcc_find_headers(VARIABLE HEADER) sets VARIABLE to the directory that holds HEADER, and lets the
# current folder include it and its siblings. That directory may hold the host's C library too, so
# the compiler gets a link to the package's own part. On Windows, links need a privilege.
function(oclcc_find_headers variable header)
  find_path(${variable} ${header} PATHS /usr/local/include /usr/include CMAKE_FIND_ROOT_PATH_BOTH
            DOC "The directory that holds ${header}")
  if(${variable} AND CMAKE_HOST_WIN32)
    include_directories(SYSTEM "${${variable}}")
  elseif(${variable})
    string(REGEX REPLACE "/.*" "" part ${header})
    file(CREATE_LINK "${${variable}}/${part}" "${OCLCC_HEADER_LINKS}/${part}" SYMBOLIC)
  endif()
endfunction()

oclcc_find_headers(OCLCC_SPIRV_HEADERS spirv/unified1/spirv.h)
if(NOT OCLCC_SPIRV_HEADERS)
  message(FATAL_ERROR "oclcc needs SPIRV-Headers: install the package spirv-headers, "
                      "or set OCLCC_SPIRV_HEADERS to its include directory")
endif()
oclcc_find_headers(OCLCC_OPENCL_HEADERS CL/cl_layer.h)
