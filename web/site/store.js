// Keeps the studio's folder in IndexedDB. Python works on a copy in memory, one for each tab.
//
// Tabs hold no lock, so a long job or a frozen tab holds up no other. A request's changes are
// stored in one transaction, and only if the store is still as the request found it.

const FOLDER = "/printkit";
const FILES = "files";
/** Sites that share an origin differ by their path. */
const DATABASE = `printkit ${new URL(".", import.meta.url).pathname}`;

/** The folder cannot be read or changed. The message is for the user. */
export class StoreError extends Error {}

/** The stored files that are in memory, by path: each one's `key` there, and its `mark` here. */
const held = new Map();
let connection = null;

/** A key is new each time that a file is stored, so the keys alone tell what has changed. */
const newKey = (path) => `${crypto.randomUUID()}${path}`;
const pathOf = (key) => key.slice(key.indexOf("/"));

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  const database = await resultOf(opening);
  database.onclose = database.onversionchange = disconnect;
  return database;
}

function disconnect() {
  connection?.close();
  connection = null;
}

/** Runs `action(files)` as one transaction, and gives its result once that is on the disk. */
async function transact(mode, action) {
  let transaction;
  try {
    connection ??= await connect();
    transaction = connection.transaction(FILES, mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => (transaction = null));
    const [result] = await Promise.all([action(transaction.objectStore(FILES)), ended]);
    return result;
  } catch (error) {
    try {
      transaction?.abort();
    } catch {
      // It is ending already.
    }
    // Safari drops a connection without saying so.
    disconnect();
    throw error;
  }
}

/** What differs once a file has been written or replaced. */
const markOf = ({ ino, size, mtime }) => `${ino} ${size} ${Number(mtime)}`;

/** The marks of the files in memory, by path. Empty folders go, since they are not stored. */
function survey(FS, folder = FOLDER, marks = new Map()) {
  const before = marks.size;
  for (const name of FS.readdir(folder)) {
    if (name === "." || name === "..") continue;
    const path = `${folder}/${name}`;
    const status = FS.lstat(path);
    if (FS.isDir(status.mode)) survey(FS, path, marks);
    else marks.set(path, markOf(status));
  }
  if (marks.size === before && folder !== FOLDER) FS.rmdir(folder);
  return marks;
}

/** How memory differs from what was loaded: marks of `written` files, and `removed` paths. */
function changesIn(FS) {
  const marks = survey(FS);
  return {
    written: [...marks].filter(([path, mark]) => held.get(path)?.mark !== mark),
    removed: [...held.keys()].filter((path) => !marks.has(path)),
  };
}

/** Drops from memory whatever was not stored. The next `load` brings back the stored files. */
function discardChanges(FS) {
  const { written, removed } = changesIn(FS);
  for (const [path] of written) {
    FS.unlink(path);
    held.delete(path);
  }
  for (const path of removed) held.delete(path);
  survey(FS);
}

/** Brings memory up to date with the store, reading only the files that differ. */
async function load(FS) {
  const [keys, fresh] = await transact("readonly", async (files) => {
    const keys = await resultOf(files.getAllKeys());
    const lacking = keys.filter((key) => held.get(pathOf(key))?.key !== key);
    const read = async (key) => ({ key, ...(await resultOf(files.get(key))) });
    return [new Set(keys), await Promise.all(lacking.map(read))];
  }).catch((cause) => {
    const advice = "Allow this site to keep data, and reload the page.";
    throw new StoreError(`This browser will not open your files. ${advice}`, { cause });
  });
  const stale = [...held].filter(([, { key }]) => !keys.has(key));
  for (const [path] of stale) {
    FS.unlink(path);
    held.delete(path);
  }
  if (stale.length) survey(FS);
  for (const { key, bytes, modified } of fresh) {
    const path = pathOf(key);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
    // The newest draft is known by its time.
    FS.utime(path, modified, modified);
    held.set(path, { key, mark: markOf(FS.lstat(path)) });
  }
}

/** Stores all the changes or none. Gives false if another tab has stored its own meanwhile. */
async function storeChanges(FS) {
  const { written, removed } = changesIn(FS);
  if (!written.length && !removed.length) return true;
  const added = new Map(written.map(([path, mark]) => [path, { key: newKey(path), mark }]));
  const isStored = await transact("readwrite", async (files) => {
    const keys = await resultOf(files.getAllKeys());
    const isHeld = (key) => held.get(pathOf(key))?.key === key;
    if (keys.length !== held.size || !keys.every(isHeld)) return false;
    for (const path of [...removed, ...added.keys()]) {
      if (held.has(path)) files.delete(held.get(path).key);
    }
    for (const [path, { key }] of added) {
      files.put({ bytes: FS.readFile(path), modified: Number(FS.lstat(path).mtime) }, key);
    }
    return true;
  });
  if (isStored) {
    for (const path of removed) held.delete(path);
    for (const [path, file] of added) held.set(path, file);
  }
  return isStored;
}

/** Runs `work` while the folder acts as a disk that fails with this errno. Deleting still works. */
async function withFailingDisk(FS, errno, work) {
  const working = { mknod: FS.mknod, rename: FS.rename };
  for (const [name, call] of Object.entries(working)) {
    FS[name] = (path, ...rest) => {
      if (path.startsWith(`${FOLDER}/`)) throw new FS.ErrnoError(errno);
      return call(path, ...rest);
    };
  }
  try {
    return await work();
  } finally {
    Object.assign(FS, working);
  }
}

/**
 * Runs `work` on the newest stored files, stores what it changed, and only then gives its result.
 *
 * Work that changed files is undone and RUN AGAIN if another tab stored first, so that it sees
 * that tab's files. It also runs again if the store refuses, and then finds the disk full, so
 * that the studio answers as it does on a desktop. Calls in one worker must not overlap.
 */
export async function withFolder(pyodide, work) {
  const { FS, ERRNO_CODES } = pyodide;
  FS.mkdirTree(FOLDER);
  let errno = 0;
  for (;;) {
    await load(FS);
    let isStored = false;
    try {
      const result = await (errno ? withFailingDisk(FS, errno, work) : work());
      isStored = await storeChanges(FS).catch((cause) => {
        const refusal = "That was NOT saved: this browser would not store it.";
        if (errno) throw new StoreError(`${refusal} Reload the page, and try again.`, { cause });
        errno = cause?.name === "QuotaExceededError" ? ERRNO_CODES.ENOSPC : ERRNO_CODES.EIO;
      });
      if (isStored) return result;
    } finally {
      if (!isStored) discardChanges(FS);
    }
  }
}
