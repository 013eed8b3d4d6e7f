"""seeds.py FOLDER: cuts the project's tests into small first inputs for each fuzz target, and
writes the dictionaries."""

from __future__ import annotations

import hashlib
import re
import sys
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parents[3]
LARGEST_SEED = 4096
MORE_PASSES = ["", "", "--target=nvptx64", "-fsanitize=bounds -fsanitize=race"]
COMMENT = re.compile(r'("(?:\\.|[^"\\\n])*")|//[^\n]*|/\*.*?\*/', re.DOTALL)
WORD = re.compile(r"[A-Za-z_]\w*")
OPTION = re.compile(r"(?<!\S)-[-\w][^\s%|]*")


def declarations(source: str) -> Iterator[str]:
    """The directives and the declarations at program scope, if each ends its line."""
    text, depth = "", 0
    for line in filter(str.strip, source.splitlines()):
        text += line.strip() + "\n"
        depth += line.count("{") - line.count("}")
        is_directive = text.startswith("#") and not text.endswith("\\\n")
        if is_directive or (depth <= 0 and text.endswith((";\n", "}\n"))):
            yield text
            text, depth = "", 0


def declared_names(declaration: str) -> set[str]:
    """A guess that errs toward too many."""
    if declaration.startswith("#"):
        return set(re.findall(r"^#\s*define\s+(\w+)", declaration))
    outside = re.sub(r"\{.*\}|__attribute__\(\(.*?\)\)", " {", declaration, flags=re.DOTALL)
    return set(re.findall(r"(\w+)\s*[({;=\[]", re.sub(r"\([^*^].*\)", "(", outside)))


def self_contained_parts(source: str) -> Iterator[str]:
    """Each declaration, after the earlier ones that it uses."""
    earlier: list[tuple[str, set[str]]] = []
    for declaration in declarations(source):
        text, words = declaration, set(WORD.findall(declaration))
        for other, names in reversed(earlier):
            if names & words or other.startswith("#pragma OPENCL"):
                text = other + text
                words.update(WORD.findall(other))
        earlier.append((declaration, declared_names(declaration)))
        yield text


def save(folder: Path, text: str) -> None:
    data = text.encode(errors="replace")
    if len(data) <= LARGEST_SEED:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / hashlib.sha256(data).hexdigest()[:16]).write_bytes(data)


def write_dictionary(path: Path, words: set[str]) -> None:
    entries = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in sorted(words))
    path.write_text("".join(f'"{entry}"\n' for entry in entries if 0 < len(entry) <= 4 * 64))


def words_in(*patterns: str) -> set[str]:
    """The strings in some of the compiler's tables."""
    texts = [path.read_text() for pattern in patterns for path in ROOT.glob(pattern)]
    return {word for text in texts for word in re.findall(r'"([^"\s\\]+)"', text)}


def main() -> None:
    folder = Path(sys.argv[1])
    for path in sorted(ROOT.glob("test/**/*.cl")):
        text = path.read_text(errors="replace")
        runs = [" ".join(OPTION.findall(line)) for line in re.findall(r"RUN:(.*)", text)] or [""]
        source = COMMENT.sub(lambda found: found[1] or "", text)
        for options in runs:
            save(folder / "seeds/options", options)
        # -c keeps the functions that no kernel calls.
        for part in self_contained_parts(source):
            save(folder / "seeds/compile", f"// -c {runs[0]}\n{part}")
            more = MORE_PASSES[len(part) % len(MORE_PASSES)]
            save(folder / "seeds/compile", f"// -c -O2 {more} {runs[0]}\n{part}")
        save(folder / "seeds/compile", f"// {runs[-1]}\n{source}")
        for block in source.split("\n\n\n") + [source]:
            if re.search(r"^\s*#", block, re.MULTILINE):
                save(folder / "seeds/preprocess", f"// {runs[0]}\n{block}")

    features = words_in("lib/language/features.def")
    preprocessor = words_in("lib/lex/*.def", "lib/lex/*.c") | {'#include "self.h"\n', "\\\n"}
    write_dictionary(folder / "preprocess.dict", preprocessor)
    write_dictionary(folder / "compile.dict", words_in("lib/lex/*.def", "lib/builtins/**/*.def"))
    names = words_in("lib/options/options.def", "lib/source/warnings/*.def") | features
    write_dictionary(folder / "options.dict", names | {"-DVALUE=", "self.h"})


if __name__ == "__main__":
    main()
