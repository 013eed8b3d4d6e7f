find_library(MPFR_LIBRARY mpfr)
if(MPFR_LIBRARY)
  add_executable(test-device-accuracy EXCLUDE_FROM_ALL tools/accuracy.c)
  set_target_properties(test-device-accuracy PROPERTIES OUTPUT_NAME accuracy
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test/programs/device")
  target_link_libraries(test-device-accuracy PRIVATE test-support ${MPFR_LIBRARY})
  add_dependencies(test-programs test-device-accuracy)
endif()
