// node runner.mjs SITE: boots the Python of a built site, then runs each line's program.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const base = pathToFileURL(`${process.argv[2]}/`);
const { bootPython } = await import(new URL("boot.js", base));
const pyodide = await bootPython(base);
// The standard output carries the answers.
pyodide.setStdout({ batched: (line) => console.error(line) });
console.log = console.error;
const answer = pyodide.runPython(`
import base64, os, pickle, tempfile, traceback
from pyodide.code import eval_code

def answer(line):
    program, names = pickle.loads(base64.b64decode(line))
    os.chdir(tempfile.mkdtemp())
    try:
        outcome = pickle.dumps((eval_code(program, names), None))
    except BaseException:
        outcome = pickle.dumps((None, traceback.format_exc()))
    return base64.b64encode(outcome).decode()

answer
`);
for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(`${answer(line)}\n`);
}
