# The programs do not link oclcc: like any application, they meet it only through the layer.
add_library(test-layer-support STATIC EXCLUDE_FROM_ALL Inputs/application.c Inputs/mock.c)
target_link_libraries(test-layer-support PUBLIC test-support)

file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(program IN LISTS programs)
  get_filename_component(name "${program}" NAME_WLE)
  oclcc_test_program(layer ${name} test-layer-support)
endforeach()
