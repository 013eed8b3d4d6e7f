oclcc_add_phase(spirv USES ir spirv_format)
