// Runs the build's Python steps inside Pyodide, whose Python alone can write the bytecode that it reads.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

/** @param {import("pyodide").PyodideAPI["FS"]} FS */
async function copySources(FS) {
  FS.mkdirTree("/work/out");
  for (const name of readdirSync("python", { recursive: true, encoding: "utf8" }).sort()) {
    const path = name.replaceAll("\\", "/");
    if (/\.(py|txt)$/.test(path)) FS.writeFile(`/work/${path}`, readFileSync(`python/${path}`));
    else FS.mkdirTree(`/work/${path}`);
  }
}

// Node would print the whole of Pyodide's one-line source.
process.on("uncaughtException", ({ message }) => {
  console.error(message);
  process.exit(1);
});

const { FS, runPython } = await loadPyodide({
  env: { HOME: "/work", PYTHONPATH: "/work", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
  fsInit: copySources,
});
const wasm = readFileSync(new URL(import.meta.resolve("pyodide/pyodide.asm.wasm")));
const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function");
FS.writeFile("python.wasm", wasm);
// What Pyodide itself imported, before the script's own imports.
runPython("import sys; BOOTED = list(sys.modules)");
runPython(`from bytecode import write_bundles; write_bundles(BOOTED, ${process.argv[2]})`);
runPython(`from webassembly import write_webassembly; claims = write_webassembly(${imported.length})`);
runPython("from assumptions import check_assumptions; check_assumptions(claims)");
for (const name of FS.readdir("out")) {
  if (!name.startsWith(".")) writeFileSync(`out/${name}`, FS.readFile(`out/${name}`));
}
