"""The far end of a terminal, for those that tmux cannot stand for."""

import os
import re
import select
import subprocess

import pytest

from support.programs import wait_until

QUESTION = re.compile(rb"\x1b\[(?:6n|c|\?u|>15u|<u)|\x1bP.*?\x1b\\")
PLAIN = {b"\x1b[6n": b"\x1b[1;2R", b"\x1b[c": b"\x1b[?1;2c"}


class Pty:
    """It gives the `answers` that it is told to, and of the kitty flags those that it `grants`."""

    def __init__(self, command, answers=PLAIN, grants=None):
        fcntl, termios = map(pytest.importorskip, ("fcntl", "termios"))

        self.fd, self.near = os.openpty()
        termios.tcsetwinsize(self.near, (24, 80))
        self.program = subprocess.Popen(
            command,
            stdin=self.near,
            stdout=self.near,
            stderr=subprocess.PIPE,
            env={**os.environ, "TERM": "xterm-256color", "COLORTERM": "", "NO_COLOR": ""},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        self.answers, self.grants, self.flags, self.output = answers, grants, 0, b""

    def read(self, seconds=0):
        """What is written until the program has been silent that long."""
        start = len(self.output)
        while select.select([self.fd], [], [], seconds)[0]:
            data = os.read(self.fd, 65536)
            self.output += data
            self.send(b"".join(map(self._answer, QUESTION.findall(data))))
        return self.output[start:]

    def _answer(self, question):
        if self.grants is not None:
            self.flags = {b"\x1b[>15u": self.grants, b"\x1b[<u": 0}.get(question, self.flags)
            if question == b"\x1b[?u":
                return b"\x1b[?%du" % self.flags
        return self.answers.get(question, b"")

    def wait_for(self, text):
        def seen():
            self.read()
            return text in self.output

        wait_until(seen, lambda: repr(self.output[-500:]))

    def send(self, data):
        os.write(self.fd, data)

    def hang_up(self):
        os.close(self.fd)
        self.fd = None

    def close(self):
        self.program.kill()
        self.program.communicate()
        if self.fd is not None:
            self.hang_up()
        os.close(self.near)
