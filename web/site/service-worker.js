// Serves one version of the site from its cache, and hands the studio's pages to their tab.
//
// files.js lists this version's files with their hashes. A file is cached under its hash and is
// never served with another, so two versions cannot mix, and an update fetches only what changed.

/* global FILES */
importScripts("files.js");

const SITE = new URL(".", location.href).href;
const CACHE = `printkit ${new URL(SITE).pathname}`;
const IN_STUDIO = /^app\/([\w-]+)\/(.*)$/s;
const MILLISECONDS_TO_FIND_A_TAB = 5000;
/** It is large, and holds only what is kept anyway. */
const ONLINE_ONLY = ["printkit-kit.zip"];
// Libraries for Python bring scripts that Pyodide links with eval.
const WORKER_POLICY =
  "default-src 'none'; script-src 'self' 'unsafe-eval'; connect-src 'self' blob:";
const TAB_IS_GONE = "The tab that made this file is closed. Open printkit, and make it again.";

/** The id of each tab's page, as far as it is known. This worker may be stopped at any time. */
const pageIds = new Map();

const keyOf = (name) => `${SITE}${encodeURI(name)}?${FILES[name]}`;
const keptFiles = () => Object.keys(FILES).filter((name) => !ONLINE_ONLY.includes(name));
const isForFirstScreen = (name) => /^(index\.html|[^/]+\.(js|css))$/.test(name);

async function hashOf(blob) {
  const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A file from the server, cached as it passes. Its stream fails if it is of another version. */
async function fetched(name, cacheMode) {
  const response = await fetch(SITE + encodeURI(name), { cache: cacheMode });
  if (!response.ok) throw new Error(`${name} gives status ${response.status}.`);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  if (name === "python-worker.js") headers["Content-Security-Policy"] = WORKER_POLICY;
  const blocks = [];
  const checking = new TransformStream({
    transform(block, stream) {
      blocks.push(block);
      stream.enqueue(block.slice());
    },
    async flush() {
      const whole = new Blob(blocks);
      if ((await hashOf(whole)) !== FILES[name]) throw new Error(`${name} is of another version.`);
      const cache = await caches.open(CACHE);
      // With no room, the file is still good for now.
      await cache.put(keyOf(name), new Response(whole, { headers })).catch(() => {});
    },
  });
  return new Response(response.body.pipeThrough(checking), { headers });
}

async function file(name) {
  return (await caches.match(keyOf(name), { cacheName: CACHE })) ?? fetched(name, "no-cache");
}

async function uncached(names) {
  const cache = await caches.open(CACHE);
  const keys = new Set((await cache.keys()).map((request) => request.url));
  return names.filter((name) => !keys.has(keyOf(name)));
}

/** A first version starts at once. An update must be whole, or offline use would end with it. */
async function install() {
  const needed = self.registration.active ? keptFiles() : keptFiles().filter(isForFirstScreen);
  const keep = async (name) => (await fetched(name, "reload")).blob();
  await Promise.all((await uncached(needed)).map(keep));
}

async function activate() {
  const cache = await caches.open(CACHE);
  const current = new Set(Object.keys(FILES).map(keyOf));
  const old = (await cache.keys()).filter((request) => !current.has(request.url));
  await Promise.all(old.map((request) => cache.delete(request)));
  await clients.claim();
}

async function shellPages() {
  const isShell = ({ url }) => [SITE, `${SITE}index.html`].includes(url.split(/[?#]/)[0]);
  return (await clients.matchAll({ includeUncontrolled: true })).filter(isShell);
}

function ask(page, message) {
  const { port1, port2 } = new MessageChannel();
  page.postMessage(message, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function pageOf(tab) {
  const known = pageIds.has(tab) && (await clients.get(pageIds.get(tab)));
  if (known) return known;
  const claims = (await shellPages()).map(async (page) => {
    if (!(await ask(page, { tab }))) throw new Error("It is another tab.");
    pageIds.set(tab, page.id);
    return page;
  });
  // A tab that the browser has frozen never answers.
  const tooLate = new Promise((resolve) => setTimeout(resolve, MILLISECONDS_TO_FIND_A_TAB));
  return Promise.race([Promise.any(claims).catch(() => null), tooLate]);
}

/** What the browser itself asks of the studio: pages and pictures. frame.js sends the rest. */
async function fromStudio(request, tab, path) {
  if (request.method !== "GET") return new Response(null, { status: 405 });
  if (request.destination === "document" && !path.startsWith("downloads/")) {
    return Response.redirect(`${SITE}#/${request.url.slice(`${SITE}app/${tab}/`.length)}`);
  }
  const page = await pageOf(tab);
  if (!page) return new Response(TAB_IS_GONE, { status: 404 });
  const asked = { url: request.url, method: "GET", headers: [...request.headers] };
  const { body, status, headers } = await ask(page, { tab, request: asked });
  return new Response(body, { status, headers });
}

function answerTo(request) {
  if (!request.url.startsWith(SITE)) return null;
  const path = request.url.slice(SITE.length).split(/[?#]/)[0];
  const [, tab, inner] = path.match(IN_STUDIO) ?? [];
  const name = unescaped(tab ? `studio/${inner}` : path || "index.html");
  if (Object.hasOwn(FILES, name) && !ONLINE_ONLY.includes(name)) return file(name);
  return tab ? fromStudio(request, tab, inner) : null;
}

function unescaped(path) {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

const QUESTIONS = {
  uncached: () => uncached(keptFiles()),
  /** An update starts only when no other tab runs the version before it. */
  async takeOver() {
    const isAlone = (await shellPages()).length === 1;
    if (isAlone) self.skipWaiting();
    return isAlone;
  },
  claim: () => clients.claim(),
};

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const answer = answerTo(event.request);
  if (answer) event.respondWith(answer);
});
self.addEventListener("message", (event) => {
  event.waitUntil(QUESTIONS[event.data]().then((answer) => event.ports[0].postMessage(answer)));
});
