"""extract.py PAGE: writes out each code block that starts with a comment naming a file."""

import re
import sys
from pathlib import Path

BLOCK = re.compile(r"^```\w+\n((?:#|//) (\S+)\n.*?)^```", re.MULTILINE | re.DOTALL)

for text, name in BLOCK.findall(Path(sys.argv[1]).read_text(encoding="utf-8")):
    Path(name).write_text(text, encoding="utf-8")
