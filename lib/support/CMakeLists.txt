oclcc_add_phase(support)
