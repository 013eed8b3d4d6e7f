oclcc_add_phase(codegen USES ir)
