oclcc_add_phase(analysis USES ir)
