// node compile.mjs PYODIDE FOLDER: compiles each .py under FOLDER with Pyodide's own Python.
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
// Tracebacks need lines but not columns, whose tables are a large part of the bytecode.
const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/sources", folder);
pyodide.runPython(`
import pathlib, py_compile

for path in sorted(pathlib.Path("/sources").rglob("*.py")):
    py_compile.compile(
        str(path),
        cfile=f"{path}c",
        dfile=str(path).removeprefix("/sources"),
        doraise=True,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
`);
