// The print dialog: this job's steps, beside its PDF.

import { element } from "../dom.js";
import { Progress } from "./progress.js";

function opener({ href }, label, className) {
  return element("a", { class: className, href: `${href}?open`, target: "_blank" }, label);
}

// Several files are a job's sides or its plates, and their names end in which they are.
function partLabel({ name }) {
  const [, plate, side] = name.match(/(?:-(ink|accent|preview))?(?:-(fronts|backs))?\.pdf$/);
  const part = plate === "preview" ? plate : [plate, side ?? "plate"].filter(Boolean).join(" ");
  return `Open the ${part}`;
}

// Phones and tablets show a framed PDF badly or not at all, and print the page around it.
const canPrintAFrame = () => navigator.pdfViewerEnabled && !matchMedia("(pointer: coarse)").matches;

export class PrintDialog {
  #dialog;
  #progress;
  #links;
  #viewer;

  constructor(dialog) {
    this.#dialog = dialog;
    this.#progress = new Progress(dialog.querySelector(".progress"));
    this.#links = dialog.querySelector(".links");
    this.#viewer = dialog.querySelector(".viewer");
    dialog.addEventListener("close", () => {
      this.#progress.cancel();
      this.#viewer.replaceChildren();
    });
  }

  async open({ order, steps, notes }) {
    const items = steps.map((step) => element("li", {}, step));
    this.#dialog.querySelector("ol").replaceChildren(...items);
    this.#links.replaceChildren();
    this.#viewer.hidden = !canPrintAFrame() || Boolean(order.settings.split);
    this.#dialog.showModal();
    const request = { order, format: "pdf", to_print: true };
    const files = await this.#progress.make(request, notes);
    const [first] = files;
    if (!first) return;
    if (files.length > 1) {
      this.#viewer.hidden = true;
      this.#links.append(...files.map((file) => opener(file, partLabel(file), "button primary")));
    } else if (this.#viewer.hidden) {
      this.#links.append(opener(first, "Open the PDF", "button primary"));
    } else {
      this.#showBeside(first);
    }
    this.#links.firstChild.focus();
  }

  #showBeside(file) {
    const src = `${file.href}?open#navpanes=0&view=Fit`;
    const frame = element("iframe", { src, title: "The PDF" });
    const link = opener(file, "Open the PDF", "button");
    const button = element("button", { class: "primary", type: "button" }, "Print now…");
    const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
    button.addEventListener("click", async () => {
      // Until then the frame holds an empty page, which would be printed.
      await loaded;
      try {
        frame.contentWindow.print();
      } catch {
        // Some browsers keep their viewer apart from the page. In a tab it has its own button.
        link.click();
      }
    });
    this.#viewer.replaceChildren(frame);
    this.#links.append(button, link);
  }
}
