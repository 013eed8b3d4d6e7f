oclcc_add_phase(api USES parse codegen analysis sanitize spirv link plugin)
target_include_directories(oclcc_api PRIVATE "${PROJECT_SOURCE_DIR}/include")
