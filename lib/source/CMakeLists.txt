oclcc_add_phase(source USES language)
