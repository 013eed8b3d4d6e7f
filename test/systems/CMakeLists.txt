oclcc_test_program(systems multiply-add oclcc_support)
oclcc_use_folders(test-systems-multiply-add support)
