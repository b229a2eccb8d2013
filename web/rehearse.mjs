// node rehearse.mjs SITE PROGRAM: runs a Python program, and prints the files that were opened.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [site, program] = process.argv.slice(2);
const base = pathToFileURL(`${site}/`);
const { bootPython } = await import(new URL("boot.js", base));
const pyodide = await bootPython(base);
pyodide.runPython(readFileSync(program, "utf8"));

const { onDemand } = JSON.parse(readFileSync(new URL("python.json", base), "utf8"));
const paths = onDemand.flatMap(({ files }) =>
  files.flatMap(([folder, names]) => names.map(([name]) => `${folder}/${name}`)),
);
// boot.js gives a file its contents when it is opened.
const isOpened = (path) => pyodide.FS.lookupPath(`/${path}`).node.contents.length;
console.log(JSON.stringify(paths.filter(isOpened)));
