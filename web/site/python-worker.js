// Boots Python, and has the studio's app answer the requests that python.js sends, one at a time.

import { bootPython } from "./boot.js";
import { StoreError, withFolder } from "./store.js";

const SITE = new URL(".", import.meta.url);
const FOLDER = "/printkit";
const MILLISECONDS_BETWEEN_LOOKS = 40;

let pyodide, studio;
let lacksAPart = false;

/**
 * A busy worker gets no messages, and shared memory needs special headers. So each request has a
 * `line`: the address of an empty blob, which the page revokes to hang up.
 */
function isRevoked(line) {
  const request = new XMLHttpRequest();
  request.open("GET", line, false);
  try {
    request.send();
  } catch {
    return true;
  }
  return !request.status;
}

/** The two functions through which Python hears of a hang-up and tells its progress. */
function callbacks(line) {
  let lastLook = -Infinity;
  let hasHungUp = false;
  let progress;
  const look = () => {
    if (performance.now() - lastLook < MILLISECONDS_BETWEEN_LOOKS) return hasHungUp;
    postMessage({ kind: "working", progress });
    hasHungUp ||= isRevoked(line);
    lastLook = performance.now();
    return hasHungUp;
  };
  return [look, (newest) => void (progress = newest)];
}

function answer(request, line) {
  const asked = pyodide.toPy(request);
  const given = studio.answer(asked, ...callbacks(line));
  const [status, headers, blocks] = [given.status, given.headers, given.blocks];
  try {
    // A blob for each block, so that a large file is not held in memory twice.
    const parts = Array.from(blocks, (block) => {
      const part = new Blob([block.toJs()]);
      block.destroy();
      return part;
    });
    return { status, headers: headers.toJs(), body: new Blob(parts) };
  } finally {
    for (const proxy of [asked, given, headers, blocks]) proxy.destroy();
  }
}

async function boot() {
  const onProgress = (part) => postMessage({ kind: "loading", part });
  pyodide = await bootPython(SITE.href, onProgress, () => (lacksAPart = true));
  const { BrowserStudio } = pyodide.pyimport("printkit.studio.in_browser");
  studio = await withFolder(pyodide, () => BrowserStudio(FOLDER, SITE.pathname));
  return { kind: "ready" };
}

async function serve({ request, line }) {
  if (!request) {
    studio.warm_up();
    return { kind: "ready" };
  }
  return { kind: "answer", answer: await withFolder(pyodide, () => answer(request, line)) };
}

function failure(error) {
  if (error instanceof StoreError) return { kind: "refused", text: error.message };
  console.error(error);
  return { kind: "crashed" };
}

async function reply(outcome) {
  const message = await outcome.catch(failure);
  // Python may blame the user's file for a part that could not be fetched, and remember that.
  postMessage(lacksAPart ? { kind: "incomplete" } : message);
}

self.onmessage = ({ data }) => reply(serve(data));
reply(boot());
