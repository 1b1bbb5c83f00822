"""`python -m gridcade` is the `gridcade` command."""

from gridcade._start import start

start()
