oclcc_add_phase(api USES parse codegen analysis spirv link plugin)
if(TARGET oclcc_api)
  target_include_directories(oclcc_api PRIVATE "${PROJECT_SOURCE_DIR}/include")
endif()
