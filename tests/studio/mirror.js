// Keeps the site's store equal to a test's folder. browser_host.py has the other half.

if (window === window.top) {
  const FOLDER = "/printkit/";
  const nameOf = (key) => key.slice(key.indexOf("/") + FOLDER.length);
  const after = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve));
  const resultOf = (request) => after(request, "success").then(() => request.result);
  let database;

  const exchange = async () => {
    database ??= await resultOf(indexedDB.open(`printkit ${location.pathname}`));
    const reading = database.transaction("files").objectStore("files");
    const [keys, files] = await Promise.all([reading.getAllKeys(), reading.getAll()].map(resultOf));
    const stored = keys.map((key, at) => [nameOf(key), files[at].bytes.toBase64()]);
    const changes = await window.exchangeFiles(Object.fromEntries(stored));
    if (!Object.keys(changes).length) return;
    const writing = database.transaction("files", "readwrite").objectStore("files");
    for (const key of await resultOf(writing.getAllKeys())) {
      if (nameOf(key) in changes) writing.delete(key);
    }
    for (const [name, text] of Object.entries(changes)) {
      if (text === null) continue;
      const file = { bytes: Uint8Array.fromBase64(text), modified: Date.now() };
      writing.put(file, crypto.randomUUID() + FOLDER + name);
    }
    await after(writing.transaction, "complete");
  };
  window.mirror = () => navigator.locks.request("mirror", exchange);

  window.addEventListener("DOMContentLoaded", () => {
    if (!window.shell) return;
    const { ask } = window.shell;
    window.shell.ask = async (...request) => {
      await window.mirror();
      const answer = await ask(...request);
      await window.mirror();
      return answer;
    };
  });
}
