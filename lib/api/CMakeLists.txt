oclcc_add_phase(api USES parse codegen analysis spirv link plugin)
target_include_directories(oclcc_api PRIVATE "${PROJECT_SOURCE_DIR}/include")
