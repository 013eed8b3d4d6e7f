# Writes oclcc.1 from oclcc.1.in and the output of `${OCLCC} --help`.

execute_process(COMMAND "${OCLCC}" --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "\n[A-Z][A-Za-z ]*:\n.*" OPTIONS "${help}")
string(REPLACE "-" "\\-" OPTIONS "${OPTIONS}")
string(REGEX REPLACE "\n([A-Z][A-Za-z ]*):\n" ".SS \\1\n" OPTIONS "${OPTIONS}")
string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)?)  +" "\n.TP\n.B \\1\n" OPTIONS "${OPTIONS}")
string(STRIP "${OPTIONS}" OPTIONS)
file(READ "${CMAKE_CURRENT_LIST_DIR}/oclcc.1.in" page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE oclcc.1 "${page}")
