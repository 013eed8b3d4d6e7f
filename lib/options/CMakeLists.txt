oclcc_add_phase(options USES plugin spirv_format PUBLIC_HEADER)
