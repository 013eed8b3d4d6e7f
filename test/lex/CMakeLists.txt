oclcc_test_program(lex floating)
target_sources(test-lex-floating PRIVATE ${PROJECT_SOURCE_DIR}/lib/lex/floating.c)
target_link_libraries(test-lex-floating PRIVATE m)
oclcc_use_folders(test-lex-floating lex)
