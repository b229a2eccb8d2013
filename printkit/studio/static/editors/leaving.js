// Offers to save before a link leaves an editor, since other pages know only what is saved.

import { button, div, element, openDialog } from "../dom.js";
import { goTo } from "../server.js";

const WAITING = "Until you do, they wait here for you, and other pages print the file as it was.";

function askToSave() {
  return openDialog("Save your changes?", (answer) => [
    element("p", {}, WAITING),
    div(
      "row wrap",
      button("Save them", () => answer("save"), { class: "primary", autofocus: true }),
      button("Not yet", () => answer("leave")),
    ),
  ]);
}

export function guardLinks(work, save) {
  for (const link of document.querySelectorAll(".top a, .views a")) {
    link.addEventListener("click", async (event) => {
      if (!work.unsaved.length || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const way = link.closest(".views") ? "save" : await askToSave();
      if (way === "save") await save();
      if (way === "leave" || !work.unsaved.length) goTo(link.href);
    });
  }
}
