oclcc_add_phase(optimize USES ir)
