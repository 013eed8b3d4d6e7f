# find_package(oclcc) gives the libraries oclcc::oclcc and oclcc::static, the executable
# oclcc::command, and the function oclcc_add_kernels.

if(CMAKE_VERSION VERSION_LESS 3.21)
  set(oclcc_FOUND FALSE)
  set(oclcc_NOT_FOUND_MESSAGE "oclcc needs CMake 3.21 or later")
  return()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/oclccTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/oclccKernels.cmake")
