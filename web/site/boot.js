// Starts Python, in a worker or under Node. Every file of printkit and its libraries is in
// Python's file system from the start, but most are fetched only when they are first opened.
import { gunzipSync } from "./vendor/fflate.js";
import createPyodideModule from "./vendor/pyodide.asm.js";
import { loadPyodide } from "./vendor/pyodide.js";

const disk = globalThis.process?.versions?.node && (await import("node:fs"));
const READ_ONLY_FILE = 0o100444;
const NETWORK_UNREACHABLE = 40; // Emscripten's number for the error.

/**
 * Gives a Pyodide in which printkit can be imported. `base` is the address of the site's folder.
 * `onProgress(fraction)` hears how much of what the start needs has arrived.
 * `onUnreachable()` hears that a later file could not be fetched. Python gets an OSError then,
 * which it may take for a damaged file, so its answer is not to be trusted.
 */
export async function bootPython(base, onProgress = () => {}, onUnreachable = () => {}) {
  const index = await (await download(new URL("python.json", base))).json();
  const address = (pack) => new URL(pack.path, base);
  const total = [index.wasm, ...index.atStart].reduce((sum, pack) => sum + pack.size, 0);
  let loaded = 0;

  async function unpacked(pack) {
    const counter = new TransformStream({
      transform(chunk, next) {
        loaded += chunk.length;
        onProgress(loaded / total);
        next.enqueue(chunk);
      },
    });
    const { body } = await download(address(pack));
    return body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  }

  async function wasmResponse() {
    const headers = { "Content-Type": "application/wasm" };
    return new Response(await unpacked(index.wasm), { headers });
  }

  async function contents(pack) {
    return new Uint8Array(await new Response(await unpacked(pack)).arrayBuffer());
  }

  function contentsNow(pack) {
    try {
      return gunzipSync(downloadNow(address(pack)));
    } catch {
      onUnreachable();
      return null;
    }
  }

  // Pyodide reports no failure of what it waits for, so each also goes to `fail`.
  const pyodide = await new Promise((resolve, fail) => {
    const response = wasmResponse();
    response.catch(fail);
    const arrived = new Promise((done) => {
      Promise.all(index.atStart.map(contents)).then(done, fail);
    });
    const vendor = new URL("vendor/", base);
    loadPyodide({
      createPyodideModule,
      wasm: { response, fail },
      indexURL: disk ? disk.realpathSync(vendor) : vendor.href,
      lockFileContents: { info: index.info, packages: {} },
      env: { PYTHONPATH: index.standardLibrary, PYTHONDONTWRITEBYTECODE: "1" },
      packageBaseUrl: vendor.href,
      async fsInit(FS) {
        for (const pack of index.onDemand) addFiles(FS, pack, () => contentsNow(pack));
        (await arrived).forEach((bytes, at) => addFiles(FS, index.atStart[at], () => bytes));
      },
    }).then(resolve, fail);
  });
  // No file among the user's own may be imported in a library's place.
  pyodide.runPython("import sys; sys.path.remove('')");
  return pyodide;
}

async function download(address) {
  const response = disk ? new Response(disk.readFileSync(address)) : await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched (${response.status}).`);
  return response;
}

/** Downloads without returning to the event loop, which Python cannot do while it opens a file. */
function downloadNow(address) {
  if (disk) return disk.readFileSync(address);
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${address} could not be fetched.`);
  return new Uint8Array(request.response);
}

/** Lists a pack's files with their sizes. The first of them to be opened calls `load` for all. */
function addFiles(FS, pack, load) {
  let bytes;
  let offset = 0;
  for (const [folder, files] of pack.files) {
    FS.mkdirTree(`/${folder}`);
    const parent = FS.lookupPath(`/${folder}`).node;
    for (const [name, size] of files) {
      const start = offset;
      offset += size;
      const file = parent.node_ops.mknod(parent, name, READ_ONLY_FILE, 0);
      if (!size) continue;
      file.usedBytes = size;
      file.stream_ops = {
        ...file.stream_ops,
        open(stream) {
          bytes ??= load();
          if (!bytes) {
            FS.closeStream(stream.fd);
            throw new FS.ErrnoError(NETWORK_UNREACHABLE);
          }
          file.contents = bytes.subarray(start, start + size);
        },
      };
    }
  }
}
