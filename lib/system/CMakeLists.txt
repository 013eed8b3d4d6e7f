oclcc_add_phase(system)
