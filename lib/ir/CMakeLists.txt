oclcc_add_phase(ir USES builtins)
