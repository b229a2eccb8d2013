// The page's side of the service worker: starting it, updating it, and filling its cache.

const RELOADED = "printkit reloaded";
const never = new Promise(() => {});

function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

function reload() {
  location.reload();
  return never;
}

function installed(worker) {
  return new Promise((resolve, reject) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === "redundant") reject(new Error("The service worker did not install."));
      else resolve();
    });
  });
}

/** Resolves once this page and all that it loads are of one version. It may reload for that. */
export async function startServiceWorker() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) throw new Error("This window has no service workers.");
  const changed = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
  const wasReloaded = sessionStorage.getItem(RELOADED);
  sessionStorage.removeItem(RELOADED);
  if (serviceWorker.controller) {
    const registration = await serviceWorker.ready;
    changed.then(reload);
    if (registration.waiting && (await ask(registration.waiting, "takeOver"))) return never;
    // Offline this fails, and the next visit looks again.
    registration.update().catch(() => {});
    return;
  }
  const registration = await serviceWorker.register("service-worker.js", {
    updateViaCache: "none",
  });
  if (!registration.active) {
    if (registration.installing) await installed(registration.installing);
  } else if (wasReloaded) {
    await ask(registration.active, "claim");
  } else {
    // A forced reload passes the cache by, so this page may be newer than what is kept.
    sessionStorage.setItem(RELOADED, "yes");
    return reload();
  }
  await changed;
  serviceWorker.oncontrollerchange = reload;
}

/** For a version that cannot load, as the server has another by now: reloads once that is here. */
export async function awaitUpdate(onFetching) {
  const registration = await navigator.serviceWorker.ready;
  try {
    await registration.update();
    if (registration.installing) {
      onFetching();
      await installed(registration.installing);
    }
  } catch {
    return;
  }
  if (registration.waiting && (await ask(registration.waiting, "takeOver"))) await never;
}

/** Has the files that start with `prefix` cached. Gives their number, or null if cut off. */
export async function keepOffline(prefix = "") {
  const lacking = async () => {
    const names = await ask(navigator.serviceWorker.controller, "uncached");
    return names.filter((name) => name.startsWith(prefix));
  };
  const names = await lacking();
  try {
    // One at a time, so that what the user waits for gets through.
    for (const name of names) await (await fetch(encodeURI(name), { priority: "low" })).blob();
  } catch {
    return null;
  }
  // A full store takes none, and says nothing.
  return (await lacking()).length ? 0 : names.length;
}
