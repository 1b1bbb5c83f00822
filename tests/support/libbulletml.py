"""The real libbulletml, behind the small driver beside this file."""

import subprocess
from pathlib import Path

import numpy as np

HEADER = Path("/usr/include/bulletml/bulletmlrunner.h")


class Libbulletml:
    def __init__(self, folder):
        self.driver = Path(folder, "driver")
        source = Path(__file__).with_suffix(".cpp")
        command = ["g++", "-O2", "-std=c++17", "-w", source, "-lbulletml", "-o", self.driver]
        subprocess.run(command, check=True)

    def run(self, script, ticks, rank, rand, target):
        """The bullets' positions at the end, and the seconds that the last half took."""
        command = map(str, [self.driver, script, ticks, rank, rand, *target])
        done = subprocess.run(list(command), capture_output=True, check=True, timeout=60)
        seconds, *numbers = map(float, done.stdout.split())
        return np.reshape(numbers, (-1, 2)), seconds
