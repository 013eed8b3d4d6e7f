"""Keeps one run-kernel alive for each of lit's workers.

PoCL reads its library of built-ins on a process's first build, which takes several times as long as
building a test's modules.
"""

from __future__ import annotations

import socket
import subprocess
import tempfile


class Server:
    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self.path = ""

    def address(self, environment: dict[str, str]) -> str:
        """Starts the host unless it is running. It ends with this process."""
        if self.process and self.process.poll() is None:
            return self.path
        self.path = f"{tempfile.mkdtemp()}/host"  # within a folder that lit removes
        with socket.socket(socket.AF_UNIX) as listener:
            listener.bind(self.path)
            listener.listen()
            self.process = subprocess.Popen(
                [environment["OCLCC_TEST_HOST"], f"SERVE={listener.fileno()}"],
                env=environment,
                pass_fds=[listener.fileno()],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        return self.path


def ask(path: str, arguments: list[str]) -> bytes | None:
    """The host's output, or None if it failed. A host of the test's own then shows why."""
    try:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(path)
            connection.sendall("".join(f"{argument}\0" for argument in arguments).encode())
            connection.shutdown(socket.SHUT_WR)
            output = connection.makefile("rb").read()
    except ConnectionError:
        return None
    return output.removesuffix(b"#done\n") if output.endswith(b"#done\n") else None
