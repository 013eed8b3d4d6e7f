# Writes FILES to OUTPUT as the C string device_text, without their indentation and their comments.

set(text "")
foreach(name IN LISTS FILES)
  file(READ "${name}" contents)
  string(APPEND text "//@ file ${name}\n${contents}")
endforeach()
string(REGEX REPLACE "\r?\n +" "\n" text "${text}")
string(REGEX REPLACE " *// [^\n]*" "" text "${text}")
string(HEX "${text}" bytes)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
string(REPLACE "0x0a," "0x0a,\n" bytes "${bytes}")
file(WRITE "${OUTPUT}" "#include \"device/pieces.h\"\nconst char device_text[] = {\n${bytes}0};\n")
