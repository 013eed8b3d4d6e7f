oclcc_add_phase(language USES support)
