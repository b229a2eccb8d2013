"use strict";
/* global Arrivals */

/**
 * Writes out the rows that printkit/render/html/packed_rows.py has packed. This script's name
 * makes it run after `originalPage` is kept, so a saved copy stays small, and before all others.
 */
(() => {
  const [KEY, TITLE, TABLE] = ["\u0001", "\u0002", "\u0003"];
  const cells = JSON.parse(document.getElementById("packed-cells")?.textContent ?? "[]");
  function unpack(body) {
    const rows = JSON.parse(body.dataset.rows).map(([key, title, height, ...numbers]) => {
      const html = numbers.map((number) => cells[number]).join("");
      const own = html.replaceAll(KEY, () => key).replaceAll(TITLE, () => title);
      return `<tr style="--height:${height}pt;--row:${height}pt">${own}</tr>`;
    });
    // eslint-disable-next-line no-restricted-properties -- It is the file's own markup.
    body.innerHTML = rows.join("").replaceAll(TABLE, () => body.dataset.table);
  }
  Arrivals.listen((find) => find("tbody[data-rows]").forEach(unpack));
})();
