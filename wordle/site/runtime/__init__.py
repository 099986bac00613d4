"""Everything that fetches, trims or steers PyScript and Pyodide. See docs/runtime.md."""
