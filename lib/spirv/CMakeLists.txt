oclcc_add_phase(spirv USES ir)
