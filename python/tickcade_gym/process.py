"""A running `tickcade env`, which answers each line of JSON with another."""

import contextlib
import json
import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from typing import Any

Option = str | int | float | bool | os.PathLike[str]


class TickcadeError(RuntimeError):
    """Tickcade refused a request, could not start, or has ended."""


def _command() -> list[str]:
    text = os.environ.get("TICKCADE_COMMAND", "").strip() or "tickcade"
    # On Windows a backslash belongs to a path.
    name, *arguments = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    program = shutil.which(name)
    if program is None:
        raise TickcadeError(f"{name} was not found. Install Tickcade, or set TICKCADE_COMMAND.")
    return [program, *arguments]


def _flag(name: str, value: Option) -> str:
    flag = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{flag}" if value else f"--no-{flag}"
    return f"--{flag}={value}"


class Process:
    def __init__(self, game_id: str, options: Mapping[str, Option]) -> None:
        command = [*_command(), "env", game_id, *(_flag(*option) for option in options.items())]
        # A file, since a pipe that nobody reads would fill up.
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        # Its own session keeps Ctrl-C from it. It ends when this process does.
        self._child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            start_new_session=True,
        )
        assert self._child.stdin and self._child.stdout
        self._requests, self._answers = self._child.stdin, self._child.stdout

    def ask(self, request: Mapping[str, object]) -> dict[str, Any]:
        """The answer, which may be an error. Raises `TickcadeError` if none comes."""
        try:
            self._requests.write(f"{json.dumps(request)}\n".encode())
            self._requests.flush()
            line = self._answers.readline()
        except OSError:
            line = b""
        if not line:
            raise self._ending()
        answer: dict[str, Any] = json.loads(line.decode())
        return answer

    def close(self) -> None:
        for stream in (self._requests, self._answers, self._errors):
            with contextlib.suppress(OSError):
                stream.close()
        self._child.kill()
        self._child.wait()

    def _ending(self) -> TickcadeError:
        status = self._child.wait()
        self._errors.seek(0)
        said = self._errors.read().decode(errors="replace").strip()
        self.close()
        return TickcadeError(said or f"Tickcade ended with status {status}.")
