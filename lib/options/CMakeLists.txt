oclcc_add_phase(options USES plugin ptx spirv_format PUBLIC_HEADER)
