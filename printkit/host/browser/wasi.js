/* global module */
// Runs a command that was compiled for WASI 0.2, with files that it can only read. Browsers have no
// WASI, so this is as much of it as resvg calls. Each function gets an address, `out`, at which to
// write its result, laid out by the component model's canonical ABI.

const [OK, FAILED] = [0, 1];
const [STREAM_CLOSED, NO_SUCH_FILE, REGULAR_FILE] = [1, 20, 6];
const [STDIN, STDOUT, STDERR, FOLDER] = [1, 2, 3, 4];
const STAT_SIZE = 104;
const MOST_IN_A_WRITE = 2n ** 24n;

/** The standard output, in pieces. Throws if the command fails. `files` has bytes by name. */
module.exports = function runCommand(compiled, words, input, files) {
  const output = [];
  // By handle: what is left to read of each open file or stream.
  const unread = { [STDIN]: input };
  let lastHandle = FOLDER;

  // The memory's buffer changes as it grows, so no view of it is kept.
  const view = () => new DataView(wasm.memory.buffer);
  const bytesAt = (address, length) => new Uint8Array(wasm.memory.buffer, address >>> 0, length);
  const fileNamed = (address, length) => files[new TextDecoder().decode(bytesAt(address, length))];
  const succeed = (out) => put(out, OK);

  /** Writes numbers of four bytes each. */
  function put(address, ...numbers) {
    numbers.forEach((number, at) => view().setUint32((address >>> 0) + 4 * at, number, true));
  }

  /** Copies bytes into the command's memory, and gives their address and length. */
  function copied(bytes) {
    const address = wasm.cabi_realloc(0, 0, 1, bytes.length);
    bytesAt(address, bytes.length).set(bytes);
    return [address, bytes.length];
  }

  const text = (string) => copied(new TextEncoder().encode(string));

  function putList(out, items) {
    const numbers = items.flat();
    const address = wasm.cabi_realloc(0, 0, 4, 4 * numbers.length);
    put(address, ...numbers);
    put(out, address, items.length);
  }

  function open(bytes, out) {
    if (!bytes) return put(out, FAILED, NO_SUCH_FILE);
    unread[++lastHandle] = bytes;
    put(out, OK, lastHandle);
  }

  function stat(bytes, out) {
    if (!bytes) return put(out, FAILED, 0, NO_SUCH_FILE);
    bytesAt(out, STAT_SIZE).fill(0);
    put(out + 8, REGULAR_FILE);
    put(out + 24, bytes.length);
  }

  function read(stream, most, out) {
    const bytes = unread[stream].subarray(0, Number(most));
    if (!unread[stream].length) return put(out, FAILED, STREAM_CLOSED);
    unread[stream] = unread[stream].subarray(bytes.length);
    put(out, OK, ...copied(bytes));
  }

  function write(stream, address, length, out) {
    if (stream === STDOUT) output.push(bytesAt(address, length).slice());
    succeed(out);
  }

  function offerRoom(stream, out) {
    succeed(out);
    view().setBigUint64(out + 8, MOST_IN_A_WRITE, true);
  }

  const none = (out) => view().setUint8(out, 0);
  const calls = {
    "get-arguments": (out) => putList(out, words.map(text)),
    "get-environment": (out) => put(out, 0, 0),
    "get-directories": (out) => putList(out, [[FOLDER, ...text("/")]]),
    "get-stdin": () => STDIN,
    "get-stdout": () => STDOUT,
    "get-stderr": () => STDERR,
    "get-terminal-stdin": none,
    "get-terminal-stdout": none,
    "get-terminal-stderr": none,
    "[method]descriptor.open-at": (folder, links, name, length, how, rights, out) =>
      open(fileNamed(name, length), out),
    "[method]descriptor.read-via-stream": (file, start, out) =>
      open(unread[file].subarray(Number(start)), out),
    "[method]descriptor.stat": (file, out) => stat(unread[file], out),
    "[method]descriptor.stat-at": (folder, links, name, length, out) =>
      stat(fileNamed(name, length), out),
    "[method]descriptor.metadata-hash": (file, out) => succeed(out),
    "[method]descriptor.metadata-hash-at": (folder, links, name, length, out) => succeed(out),
    "[method]input-stream.blocking-read": read,
    "[method]output-stream.check-write": offerRoom,
    "[method]output-stream.write": write,
    "[method]output-stream.blocking-flush": (stream, out) => succeed(out),
    now: () => 0n,
  };

  const imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(compiled)) {
    imports[group] ??= {};
    imports[group][name] = calls[name] ?? standIn(name);
  }
  const wasm = new WebAssembly.Instance(compiled, imports).exports;
  wasm._start();
  return output;
};

/** Nothing here needs freeing, seeding or waiting for. Any other call, such as exit, fails. */
function standIn(name) {
  if (/resource-drop|insecure-seed|subscribe|pollable/.test(name)) return () => 0;
  return () => {
    throw new Error(`The command called ${name}.`);
  };
}
