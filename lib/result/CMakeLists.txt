oclcc_add_phase(result USES ir spirv_format PUBLIC_HEADER)
