"""The browser: a display and a speaker for gridcade running in a web page, under Pyodide."""
