// Runs first in each of the studio's pages, and joins it to the shell around its frame.

(() => {
  const { shell } = window.parent;
  const ROOT = new URL(document.documentElement.dataset.root, location.href).href;
  const SHELL = shell.addressOf(ROOT);
  const GONE = 410;
  const MILLISECONDS_TO_SAVE = 60_000;
  let staying = new AbortController();

  // From then on no job of this page runs, unless the user turns out to have stayed on it.
  for (const type of ["hangup", "pagehide"]) window.addEventListener(type, () => staying.abort());
  const stay = () => staying.signal.aborted && (staying = new AbortController());
  for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, stay, true);

  // Straight to the shell. A service worker hears of no abort, and is stopped during a long job.
  window.fetch = async (address, options = {}) => {
    const request = new Request(address, options);
    const { url, method, signal } = request;
    const visit = staying.signal;
    const line = new AbortController();
    const hangUp = () => line.abort();
    const asked = { url, method, headers: [...request.headers], body: await request.arrayBuffer() };
    signal.throwIfAborted();
    if (visit.aborted) hangUp();
    visit.addEventListener("abort", hangUp);
    const { body, status, headers } = await new Promise((resolve, reject) => {
      (options.signal ?? signal).addEventListener("abort", ({ target }) => {
        hangUp();
        reject(target.reason);
      });
      shell.ask(asked, line.signal).then((answer) => {
        // A page that is being left need not say that its job was cancelled.
        if (!visit.aborted || answer.status !== GONE) resolve(answer);
      });
    }).finally(() => visit.removeEventListener("abort", hangUp));
    return new Response(body, { status, headers });
  };

  const replaceState = history.replaceState.bind(history);
  history.replaceState = (...given) => {
    replaceState(...given);
    shell.mirror(location);
  };

  /** A browser takes a link with `download` past the service worker, so it gets a blob. */
  async function save(link) {
    const response = await fetch(link.href);
    if (!response.ok) return shell.sayProblem((await response.json()).problems[0].text);
    // With no type of its own, the file cannot be opened as a page of this site.
    const blob = new Blob([await response.blob()], { type: "application/octet-stream" });
    const named = /filename\*?=(?:UTF-8'')?"?([^";]+)/.exec(
      response.headers.get("Content-Disposition"),
    );
    const href = URL.createObjectURL(blob);
    const download = link.download || decodeURIComponent(named?.[1] ?? "");
    Object.assign(parent.document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_SAVE);
  }

  /** The shell's address for a page of the studio. */
  const routeTo = (href) => (href.startsWith(`${SHELL}#`) ? href : shell.addressOf(href));

  window.addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]");
    if (!link || event.defaultPrevented || !routeTo(link.href)) return;
    if (link.hasAttribute("download")) {
      event.preventDefault();
      save(link);
    } else if (!(link.target || event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      shell.open(routeTo(link.href));
    }
  });
  window.addEventListener("leaving", (event) => {
    event.preventDefault();
    shell.open(routeTo(new URL(event.detail, location.href).href));
  });
  // A link that is copied must work in another browser, where app/TAB/ is nothing.
  window.addEventListener("contextmenu", ({ target }) => {
    const link = target.closest?.("a[href]:not([download], [href*='/downloads/'])");
    if (link?.href.startsWith(ROOT)) link.href = `${SHELL}#/${link.href.slice(ROOT.length)}`;
  });
  document.addEventListener("DOMContentLoaded", shell.onParsed);
})();
