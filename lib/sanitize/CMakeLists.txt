oclcc_add_phase(sanitize USES device)
