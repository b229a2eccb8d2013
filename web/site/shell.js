// The top page. It shows the first screen until Python has loaded, and then the studio in a frame.
//
// The frame's address is app/TAB/ROUTE, and this page's is #/ROUTE. This page alone makes history,
// so that Back, Reload and a link from a friend all come down to showing a route.

import { awaitUpdate, keepOffline, startServiceWorker } from "./offline.js";
import { Python } from "./python.js";

const SITE = new URL(".", import.meta.url);
const TAB = `printkit tab ${SITE.pathname}`;
/** The first screen, a printable's page, the user's files, and an editor. */
const PAGES = /^(|make\/[^/]+|edit\/|edit\/[^/]+\/.+)$/;
/** The rest of the site is fetched after the first preview, or after so long with no request. */
const MILLISECONDS_BEFORE_KEEPING = 15_000;
const MILLISECONDS_OF_A_NOTE = 5000;
const NO_SERVICE_WORKER = window.isSecureContext
  ? "printkit cannot start in this browser window. If it is a private one, use an ordinary one. " +
    "Otherwise allow this site to keep data, check your connection, and reload the page."
  : "Browsers run printkit only from an address that starts with https, or from this very " +
    "computer. Ask whoever gave you this address for one with https.";

const frame = document.querySelector("#studio");
const bar = document.querySelector("#loading");
let root, python, wanted, noteTimer, keepingTimer;
let hasStartedKeeping = false;
let hasAskedToPersist = false;
let unansweredChanges = 0;

function say(text, { part, isProblem = false } = {}) {
  clearTimeout(noteTimer);
  bar.hidden = !text;
  bar.classList.toggle("failed", isProblem);
  bar.querySelector("p").textContent = text;
  bar.querySelector("progress").hidden = part === undefined;
  if (part !== undefined) bar.querySelector("progress").value = part;
}

function sayBriefly(text, options) {
  say(text, options);
  noteTimer = setTimeout(() => say(""), MILLISECONDS_OF_A_NOTE);
}

const route = () => location.hash.replace(/^#\//, "");
const isAtHome = () => /^(#|$)/.test(route());
const firstScreen = () => document.querySelectorAll("body > :is(header, main)");

function sayLoading(part = bar.querySelector("progress").value) {
  if (bar.classList.contains("failed")) return;
  const isAwaited = !isAtHome() && firstScreen().length;
  const text = isAwaited ? "Your page opens as soon as printkit has loaded…" : "Loading printkit…";
  say(text, { part });
}

/** This page's address for one of the frame's, or null for one outside the studio. */
function addressOf(href) {
  if (!href.startsWith(root)) return null;
  const inner = href.slice(root.length);
  return inner ? `${SITE}#/${inner}` : SITE.href;
}

function showRoute() {
  if (!python) return sayLoading();
  // Anyone can write a link, and it leads nowhere but to a page of this tab's studio.
  wanted = new URL(`./${route()}`, root);
  const path = wanted.pathname.slice(new URL(root).pathname.length);
  if (!wanted.href.startsWith(root) || !PAGES.test(path)) {
    history.replaceState(null, "", SITE);
    wanted = new URL(root);
  }
  const page = frame.contentDocument;
  const isJump = wanted.hash && wanted.href.split("#")[0] === page?.URL.split("#")[0];
  // The new page would wait behind whatever the old one asked for.
  if (!isJump) page?.defaultView.dispatchEvent(new Event("hangup"));
  frame.contentWindow.location.replace(wanted);
  if (firstScreen().length) sayLoading();
}

/** Puts the frame in the first screen's place, with the same part in view and in focus. */
function reveal() {
  const page = frame.contentDocument;
  if (!wanted || page?.location.pathname !== wanted.pathname) return;
  document.title = page.title;
  const [header] = firstScreen();
  const top = header && isAtHome() ? scrollY : history.state?.scrollY;
  if (top) frame.contentWindow.scrollTo(0, top);
  if (!header) return;
  const stops = (within) => [...within.querySelectorAll(":is(.top, .welcome, .jumps, .tiles) a")];
  const focused = isAtHome() ? stops(document).indexOf(document.activeElement) : -1;
  for (const part of firstScreen()) part.remove();
  frame.classList.add("shown");
  frame.contentWindow.focus();
  stops(page)[focused]?.focus({ preventScroll: true });
  say("");
}

async function keepAll() {
  if (hasStartedKeeping) return;
  hasStartedKeeping = true;
  const fetched = await keepOffline();
  hasStartedKeeping = fetched !== null;
  if (fetched && bar.hidden) sayBriefly("printkit now works offline too.");
}

async function ask(request, signal) {
  const path = request.method === "POST" ? request.url.slice(root.length) : "";
  const isChange = /^(edit\/|uploads)/.test(path);
  clearTimeout(keepingTimer);
  if (isChange) unansweredChanges++;
  const answer = await python.ask(request, signal);
  if (isChange) unansweredChanges--;
  clearTimeout(keepingTimer);
  keepingTimer = setTimeout(keepAll, MILLISECONDS_BEFORE_KEEPING);
  if (answer.status !== 200) return answer;
  if (path === "preview") keepAll();
  // The first screen has listed the files, and the user is still choosing.
  if (isAtHome()) python.warmUp();
  // Firefox asks the user about this, so it waits until there is a file to lose.
  if (isChange && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.();
  }
  return answer;
}

/** What frame.js calls. */
window.shell = {
  ask,
  addressOf,
  sayProblem: (text) => sayBriefly(text, { isProblem: true }),
  open(address) {
    history.replaceState({ scrollY: frame.contentWindow.scrollY }, "");
    if (address !== location.href) history.pushState(null, "", address);
    showRoute();
  },
  mirror({ href, pathname }) {
    if (pathname === wanted.pathname) history.replaceState(history.state, "", addressOf(href));
  },
  onParsed: () => isAtHome() || reveal(),
};

/** The tab's token. It lasts through a reload, as drafts need, but a copied tab gets its own. */
async function claimToken(token = sessionStorage.getItem(TAB) ?? crypto.randomUUID()) {
  const isFree = await new Promise((resolve) => {
    navigator.locks.request(`${TAB} ${token}`, { ifAvailable: true }, (lock) => {
      resolve(Boolean(lock));
      return lock && new Promise(() => {});
    });
  });
  if (!isFree) return claimToken(crypto.randomUUID());
  sessionStorage.setItem(TAB, token);
  return token;
}

function answerServiceWorker(token) {
  navigator.serviceWorker.onmessage = async ({ data: { tab, request }, ports: [port] }) => {
    if (!request) return port.postMessage(tab === token);
    const answer = await python.ask(request);
    // The browser shows this one as it is, so it must not be data.
    const plain = { status: answer.status, body: answer.trouble };
    port.postMessage(answer.trouble ? plain : answer);
  };
}

async function start() {
  sayLoading(0);
  let token;
  try {
    await startServiceWorker();
    token = await claimToken();
  } catch (error) {
    console.warn(error);
    return say(`${NO_SERVICE_WORKER} The ready-made kit works as it is.`, { isProblem: true });
  }
  root = `${SITE}app/${token}/`;
  answerServiceWorker(token);
  const booting = new Python(root, {
    onLoading: sayLoading,
    async onFailure(text) {
      say(text, { isProblem: true });
      await awaitUpdate(() => say("Fetching a new version of printkit…"));
      say(text, { isProblem: true });
    },
    onReady() {
      if (python) return say("");
      python = booting;
      showRoute();
    },
  });
  keepOffline("studio/static/");
}

for (const tile of document.querySelectorAll("[data-kind]")) {
  tile.addEventListener("click", () => (location.hash = `/edit/?new=${tile.dataset.kind}`));
}
// A file that is dropped too early must not take the page's place.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
// Python goes with the tab, and so would a change that waits for it.
addEventListener("beforeunload", (event) => unansweredChanges && event.preventDefault());
addEventListener("hashchange", showRoute);
frame.addEventListener("load", reveal);
start();
