foreach(name dominators verifier)
  oclcc_test_program(spirv ${name} oclcc_ir oclcc_ast oclcc_source oclcc_language oclcc_support)
  oclcc_use_folders(test-spirv-${name} ir)
endforeach()
