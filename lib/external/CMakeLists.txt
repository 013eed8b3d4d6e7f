oclcc_add_phase(external USES plugin spirv_format)
