"""Sharing a game as a web page.

On the desktop, `packing` gathers a `PageManifest` and the files that it needs, and `site` writes
them into the HTML of `page/`. In the browser, that page's script starts Pyodide, unpacks them and
calls `web/host.py`.
"""
