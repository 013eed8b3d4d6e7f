oclcc_add_phase(spirv_format USES support PUBLIC_HEADER)
