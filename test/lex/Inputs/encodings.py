"""Writes one kernel in many encodings, and some files that are no kernel, into a folder."""
import sys
from pathlib import Path

PLAIN = """\
// Größe
#define TWICE(x) \\
  (2 * (x))
#if 0
  #else
kernel void test(global int *out) {
  out[0] = TWICE(__LINE__);
}
#endif
"""

FILES = {
    "plain": PLAIN.encode(),
    "same-utf8-mark": PLAIN.encode("utf-8-sig"),
    "same-utf16-little": ("\ufeff/*\U0001f600*/" + PLAIN).encode("utf-16-le"),
    "same-utf16-big-crlf": ("\ufeff" + PLAIN.replace("\n", "\r\n")).encode("utf-16-be"),
    "same-windows-1252": PLAIN.replace("  out", "\xa0out").encode("cp1252"),
    "same-crlf": PLAIN.replace("\n", "\r\n").encode(),
    "same-cr": PLAIN.replace("\n", "\r").encode(),
    "same-no-final-newline": PLAIN.rstrip().encode(),
    "same-blank-after-backslash": PLAIN.replace("\\\n", "\\ \t\n").encode(),
    "same-no-break-space": PLAIN.replace("  ", "\xa0\xa0").encode(),
    "same-trailing-nul": (PLAIN + "\0\0").encode(),
    "same-inner-nul": PLAIN.replace("void test", "void\0test").encode(),
    "binary": bytes(range(256)) * 100,
    "utf16-no-mark": PLAIN.encode("utf-16-le"),
    "windows-dash": b"constant int x = 2 \x96 1 \xff;\n",
    "controls": '#line 1 "a\\033b"\n#error \x1b[2J \u202e\a\n'.encode(),
}

folder = Path(sys.argv[1])
folder.mkdir(parents=True)
for name, contents in FILES.items():
    (folder / f"{name}.cl").write_bytes(contents)
