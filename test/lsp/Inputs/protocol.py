import json
import subprocess
import sys

from lsp_client import Editor, Json, ServerTest, cut, main, position

KERNEL = "kernel void k(global int *out) { /* é😀 */ out[0] = missing; }\n"


class Protocol(ServerTest):
    def assert_refused(self, code: int, text: str) -> None:
        error = self.editor.reply()["error"]
        self.assertEqual(error["code"], code)
        self.assertIn(text, error["message"])
        self.assertEqual(self.editor.request("workspace/symbol", query="")["result"], [])

    def test_bad_json(self) -> None:
        for body in [b"", b"{", b"nonsense", b'{"id":1,"method"}', b'{"id":tru,"method":"x"}',
                     b'{"a":1 "b":2}', b'["a":1]', b"{}{}", b'{"id":1e,"method":"x"}', b"\xff\x00",
                     b'{"a":"\\u12"}', b"{}\x00", b"[" * 500000 + b"]" * 500000]:
            self.editor.send_body(body)
            self.assert_refused(-32700, "not valid JSON")

    def test_bad_requests(self) -> None:
        for body in [b"[]", b"{}", b'{"id":1,"method":2}', b'{"id":{},"method":"shutdown"}']:
            self.editor.send_body(body)
            self.assert_refused(-32600, "needs a method")
        self.editor.send_body(b'{"id":"a\\"b","method":"nothing"}')
        reply = self.editor.reply()
        self.assertEqual((reply["id"], reply["error"]["code"]), ('a"b', -32601))
        self.assertIn("already", self.editor.request("initialize")["error"]["message"])
        self.assertIn("no open document", self.editor.ask("hover", "closed.cl"))
        self.editor.type("a.cl", KERNEL)
        for place in [None, {"line": -1, "character": 0}, {"line": "1", "character": 0}]:
            self.assertIn("needs a line", self.editor.ask("hover", "a.cl", position=place))
        self.assertIsNone(self.editor.ask("hover", "a.cl",
                                          position={"line": 99, "character": 1 << 70}))

    def test_bad_notifications(self) -> None:
        self.editor.type("a.cl", KERNEL)
        document = {"uri": self.editor.uri("a.cl")}
        changes: list[Json] = [None, 1, [1], [{"text": 1}], [{"text": "x", "range": {"start": 1}}]]
        for change in changes:
            self.editor.tell("textDocument/didChange", textDocument=document, contentChanges=change)
        for method in ["didOpen", "didChange", "didClose", "unknown"]:
            self.editor.tell(f"textDocument/{method}", textDocument={"uri": 7})
        self.editor.tell("$/cancelRequest", id=1)
        self.assert_findings("a.cl", None, "1: use of undeclared identifier 'missing'")

    def test_bad_headers(self) -> None:
        for header in [b"Content-Length: many", b"Content-Length: -5", b"Content-Type: text"]:
            self.editor.write(header + b'\r\n\r\n{"a":\r\n\r\n"' + b"x" * 1000 + b'"}')
            self.assert_refused(-32700, "Content-Length")
        self.editor.write(b"Content-Length: 99999999999999999999999\r\n\r\n")
        self.assert_refused(-32600, "limit of 64 MiB")
        self.editor.send_body(b'{"text":"Content-Length: 2\\r\\n\\r\\n' + b" " * (65 << 20) + b'"}')
        self.assert_refused(-32600, "limit of 64 MiB")
        self.editor.write(b"content-length:2\nContent-Type: a/b; charset=utf-8\n\n{}")
        self.assert_refused(-32600, "needs a method")

    def test_life_cycle(self) -> None:
        early = Editor([sys.argv[1], "--stdio"], self.editor.folder)
        self.assertEqual(early.request("shutdown")["error"]["code"], -32002)
        self.assertEqual(early.start()["serverInfo"]["name"], "oclcc-lsp")
        self.assertIsNone(early.request("shutdown")["result"])
        self.assertEqual(early.request("workspace/symbol")["error"]["code"], -32600)
        self.assertEqual(early.stop(), 0)
        cut_short = subprocess.run([sys.argv[1]], input=b"Content-Length: 9\r\n\r\n{", check=False)
        self.assertEqual(cut_short.returncode, 1)

    def test_positions(self) -> None:
        for text in [KERNEL, "\ufeff" + KERNEL, "\r\n" + KERNEL.replace("{", "{\r\n")]:
            self.editor.type("a.cl", text)
            self.assertEqual(cut(text, self.editor.diagnostics("a.cl")[0]["range"]), "missing")
            self.assertEqual(cut(text, self.editor.ask("hover", "a.cl", "*/ o")["range"]), "out")

    def test_text_that_is_not_unicode(self) -> None:
        text = KERNEL.replace("é", "X").replace("😀", "Y")
        document = {"uri": self.editor.uri("a.cl"), "version": 1, "text": text}
        body = json.dumps({"method": "textDocument/didOpen", "params": {"textDocument": document}})
        self.editor.send_body(body.encode().replace(b"XY", b"\xe9\\ud83d"))
        self.assertEqual(cut(text, self.editor.diagnostics("a.cl")[0]["range"]), "missing")

    def test_partial_changes(self) -> None:
        self.editor.type("a.cl", "\r\n" + KERNEL)
        text, changes = self.editor.texts["a.cl"], []
        for start, end, new in [("= ", "missing", "1;\r\n/*😀*/ other"), ("😀*/ ", "😀*/ o", "an")]:
            span = {"start": position(text, start), "end": position(text, end)}
            changes.append({"range": span, "text": new})
            text = text.replace(start + cut(text, span), start + new)
        self.editor.tell("textDocument/didChange", contentChanges=changes,
                         textDocument={"uri": self.editor.uri("a.cl"), "version": 50})
        self.assertEqual(cut(text, self.editor.diagnostics("a.cl")[0]["range"]), "anther")
        self.assertEqual(self.editor.notices[-1]["params"]["version"], 50)

    def test_buffer_with_no_file(self) -> None:
        self.editor.save("here.h", "#define missing 1\n")
        text = '#include "here.h"\n' + KERNEL
        document = {"uri": "untitled:New-1", "version": self.editor.count, "text": text}
        self.editor.tell("textDocument/didOpen", textDocument=document)
        self.assertEqual(self.editor.published(), [])


class Memory(ServerTest):
    def test_flat(self) -> None:
        self.editor.save("a.h", "typedef struct { int a; } A;\n")
        sizes = []
        for count in range(2000):
            self.editor.type("a.cl", f'#include "a.h"\nconstant A name{count} = {{1}};\n{KERNEL}')
            self.editor.published()
            if count % 50 == 0:
                self.editor.ask("hover", "a.cl", "*ou")
                self.editor.ask("completion", "a.cl", "= mi")
                self.editor.ask("rename", "a.cl", "constant A", newName="B")
                self.editor.tell("textDocument/didSave")
                self.editor.diagnostics("a.cl")
                sizes.append(self.editor.resident_bytes())
        self.assertLess(max(sizes[20:]) - max(sizes[:20]), 256 << 10, sizes)


main()
