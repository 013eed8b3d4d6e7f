"""Damages kernels as typing does, and asks about the place. The server must answer each time.

In a build with assertions this also shows that nothing with an error reaches codegen.
OCLCC_TEST_ROUNDS sets how often each file is damaged.
"""
import os
import random
import re
from pathlib import Path

from lsp_client import ServerTest, main

TESTS = Path(__file__).parents[2]
METHODS = ["hover", "completion", "signatureHelp", "definition", "documentHighlight", "rename"]


def damage(tokens: list[str], chance: random.Random) -> tuple[str, str]:
    """Gives the text before and after the place."""
    at = chance.randrange(len(tokens))
    before, after = "".join(tokens[:at]), tokens[at:]
    dropped = chance.choice([0, 1, 1, 2, chance.randrange(20), len(after)])
    added = chance.choice(["", chance.choice(tokens) + " "])
    return before, added + "".join(after[dropped:])


class Unfinished(ServerTest):
    capabilities = {"textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}}

    def test_damaged_kernels(self) -> None:
        paths = sorted(path for folder in ["sema", "codegen", "analysis", "lex"]
                       for path in (TESTS / folder).glob("*.cl") if path.stat().st_size < 20000)
        self.assertGreater(len(paths), 40)
        for path in paths:
            text = re.sub(r"//.*", "", path.read_text(errors="replace"))
            tokens, chance = re.findall(r"\w+\s*|.\s*", text, re.DOTALL), random.Random(path.name)
            for _ in range(int(os.environ.get("OCLCC_TEST_ROUNDS", "2"))):
                before, after = damage(tokens, chance)
                self.editor.type("a.cl", before + after)
                place = {"line": before.count("\n"), "character": len(before.rpartition("\n")[2])}
                with self.subTest(path=path.name, place=place):
                    for method in METHODS:
                        self.editor.ask(method, "a.cl", position=place, newName="other")
                    self.assertIsInstance(self.editor.ask("documentSymbol", "a.cl"), list)
                    self.assertEqual(len(self.editor.ask("semanticTokens/full",
                                                         "a.cl")["data"]) % 5, 0)
                self.assertIsNone(self.editor.server.poll(), before + "<HERE>" + after)


main()
