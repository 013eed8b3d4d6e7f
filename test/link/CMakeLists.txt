foreach(name damaged operands)
  oclcc_test_program(link ${name} oclcc_link)
  oclcc_use_folders(test-link-${name} link)
endforeach()
