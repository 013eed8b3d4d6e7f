"""Talks to a language server as an editor does. The tests in test/lsp and bench/editor use it."""

import json
import queue
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path
from typing import Any, Callable, Optional

Json = Any
PATIENCE = 120  # seconds; only a server that hangs should reach it


def position(text: str, before: str) -> Json:
    """The place in the first occurrence of `before` that a | marks, or else its end."""
    head = before.partition("|")[0]
    lines = text[:text.index(before.replace("|", "", 1)) + len(head)].split("\n")
    return {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}


def offset(text: str, place: Json) -> int:
    lines = text.split("\n")
    head = lines[place["line"]].encode("utf-16-le")[:2 * place["character"]].decode("utf-16-le")
    return sum(len(line) + 1 for line in lines[:place["line"]]) + len(head)


def cut(text: str, span: Json) -> str:
    return text[offset(text, span["start"]):offset(text, span["end"])]


def edited(text: str, edits: list[Json]) -> str:
    spans = [(offset(text, edit["range"]["start"]), offset(text, edit["range"]["end"]),
              edit["newText"]) for edit in edits]
    for start, end, new in sorted(spans, reverse=True):
        text = text[:start] + new + text[end:]
    return text


class Editor:
    """Files are named by their paths, from the workspace's folder."""

    def __init__(self, command: list[str], folder: Path, quiet: bool = False) -> None:
        self.folder = folder
        self.texts: dict[str, str] = {}
        self.count = 0
        self.notices: list[Json] = []  # all that was no reply, in order
        self.inbox: queue.Queue[Json] = queue.Queue()
        self.server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                       stderr=subprocess.DEVNULL if quiet else None)
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        assert self.server.stdout
        with self.server.stdout as stream:
            while header := stream.readline():
                while stream.readline().strip():
                    pass
                self.inbox.put(json.loads(stream.read(int(header.partition(b":")[2])).decode()))
        self.inbox.put(None)

    def write(self, data: bytes) -> None:
        assert self.server.stdin
        self.server.stdin.write(data)
        self.server.stdin.flush()

    def send_body(self, body: bytes) -> None:
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def tell(self, method: str, **parameters: Json) -> None:
        message = {"jsonrpc": "2.0", "method": method, "params": parameters}
        self.send_body(json.dumps(message).encode())

    def wait(self, wanted: Callable[[Json], Json]) -> Json:
        while True:
            message = self.inbox.get(timeout=PATIENCE)
            assert message is not None, f"the server ended with status {self.server.wait()}"
            if "method" in message:
                self.notices.append(message)
            if wanted(message):
                return message

    def reply(self) -> Json:
        return self.wait(lambda message: "method" not in message)

    def request(self, method: str, **parameters: Json) -> Json:
        """Gives the whole reply."""
        self.count += 1
        message = {"jsonrpc": "2.0", "id": self.count, "method": method, "params": parameters}
        self.send_body(json.dumps(message).encode())
        reply = self.reply()
        assert reply["id"] == self.count, reply
        return reply

    def start(self, capabilities: Json = None, settings: Json = None) -> Json:
        reply = self.request("initialize", processId=None, rootUri=self.folder.as_uri(),
                             capabilities=capabilities or {}, initializationOptions=settings)
        self.tell("initialized")
        return reply["result"]

    def stop(self) -> int:
        assert self.server.stdin
        self.request("shutdown")
        self.tell("exit")
        self.server.stdin.close()
        return self.server.wait(PATIENCE)

    def uri(self, name: str) -> str:
        return (self.folder / name).as_uri()

    def save(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(text.encode())

    def type(self, name: str, text: str, language: str = "opencl") -> None:
        """Opens the file with this text, or changes it."""
        self.count += 1
        document = {"uri": self.uri(name), "version": self.count}
        if name in self.texts:
            self.tell("textDocument/didChange", textDocument=document,
                      contentChanges=[{"text": text}])
        else:
            self.tell("textDocument/didOpen",
                      textDocument={**document, "languageId": language, "text": text})
        self.texts[name] = text

    def published(self) -> Json:
        """Waits for the diagnostics of the last change."""
        notice = self.wait(lambda each: each.get("method") == "textDocument/publishDiagnostics"
                           and each["params"].get("version") == self.count)
        return notice["params"]["diagnostics"]

    def ask(self, method: str, name: str, before: Optional[str] = None, **more: Json) -> Json:
        """Gives the result, or else the error's message."""
        if before:
            more["position"] = position(self.texts[name], before)
        reply = self.request(f"textDocument/{method}", textDocument={"uri": self.uri(name)}, **more)
        return reply["result"] if "result" in reply else reply["error"]["message"]

    def diagnostics(self, name: str) -> list[Json]:
        """Those that are current. Any request about a file has them published first."""
        self.ask("codeAction", name, context={"only": []})
        return next(notice["params"]["diagnostics"] for notice in reversed(self.notices)
                    if notice["method"] == "textDocument/publishDiagnostics"
                    and notice["params"]["uri"] == self.uri(name))

    def resident_bytes(self) -> int:
        status = Path(f"/proc/{self.server.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0]) * 1024


class ServerTest(unittest.TestCase):
    """Each test has a server and an empty workspace. The script's argument names the server."""

    capabilities: Json = None
    settings: Json = {"options": "-cl-std=CL2.0"}
    maxDiff = None

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="größe 100% ")
        self.addCleanup(folder.cleanup)
        self.editor = Editor([sys.argv[1]], Path(folder.name))
        self.addCleanup(self.editor.server.kill)
        self.editor.start(self.capabilities, self.settings)

    def tearDown(self) -> None:
        self.assertEqual(self.editor.stop(), 0)

    def findings(self, name: str, text: Optional[str] = None) -> list[str]:
        """Each diagnostic as "LINE: MESSAGE", after typing `text`."""
        if text is not None:
            self.editor.type(name, text)
        return [f"{each['range']['start']['line'] + 1}: {each['message']}"
                for each in self.editor.diagnostics(name)]

    def assert_findings(self, name: str, text: Optional[str], *starts: str) -> None:
        found = sorted(self.findings(name, text))
        self.assertEqual([each[:len(start)] for each, start in zip(found, starts)] +
                         found[len(starts):], list(starts))


def main() -> None:
    unittest.main(argv=sys.argv[:1] + sys.argv[2:])
