// A printable's form. Its settings live in the address, so a reload or the back button keeps them.

import { ignoreStrayDrops } from "./drops.js";
import { Field } from "./fields.js";
import { Preview } from "./preview.js";
import { ask, post } from "./server.js";

const MADE_UP_SEED = "made-up-seed";

const form = document.querySelector("form.panel");
const fields = new Map(
  [...form.querySelectorAll(".field")].map((box) => [box.dataset.name, new Field(box)]),
);
const standing = JSON.parse(form.dataset.standing);
const reroll = form.querySelector(".reroll");
const preview = new Preview(document.querySelector(".preview"), { onProblems, onAnswer });
let paper = standing.paper;

function settings() {
  return Object.fromEntries([...fields].map(([name, field]) => [name, field.value]));
}

for (const [name, value] of Object.entries(standing)) fields.get(name).value = value;
const opening = settings();

function emptyReplaced(field) {
  for (const name of field.replaced) fields.get(name).value = [];
}

function fillFromAddress() {
  const query = new URLSearchParams(location.search);
  preview.seed = query.get(MADE_UP_SEED) ?? "";
  for (const [name, field] of fields) {
    if (!query.has(name)) continue;
    field.value = query.getAll(name).filter(Boolean);
    field.unfold();
    emptyReplaced(field);
  }
  paper = fields.get("paper").value;
}

function keepInAddress() {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(settings())) {
    if (!(name in standing) && String(value) === String(opening[name])) continue;
    const items = [value].flat();
    for (const item of items.length ? items : [""]) query.append(name, item);
  }
  if (preview.seed) query.set(MADE_UP_SEED, preview.seed);
  try {
    history.replaceState(null, "", `?${query}`);
  } catch {
    // Safari limits how often this may be done. The next answer does it again.
  }
}

function onProblems(problems) {
  for (const [name, field] of fields) {
    field.showProblems(problems.filter((problem) => problem.setting === name));
  }
  // One that is out of sight shows above the pages too, with its field's name.
  return problems.flatMap((problem) => {
    const field = fields.get(problem.setting);
    if (!field) return problem;
    if (field.hasProblemsInView) return [];
    const isNamed = problem.file || problem.text.includes(field.label);
    return isNamed ? problem : { ...problem, place: field.label };
  });
}

function onAnswer({ seed, order, names }) {
  for (const [name, offered] of Object.entries(names)) fields.get(name).offer(offered);
  keepInAddress();
  if (reroll) fields.get("seed").box.querySelector("input").placeholder = seed ?? "";
  if (order.settings.paper !== paper) {
    paper = order.settings.paper;
    post("paper", { paper }).catch(() => {});
  }
}

function update() {
  keepInAddress();
  preview.show(form.dataset.printable, settings());
}

reroll?.addEventListener("click", async () => {
  // If the studio has stopped, the preview says so.
  fields.get("seed").value = (await ask("seed").catch(() => ({ seed: "" }))).seed;
  update();
});
for (const field of fields.values()) {
  field.box.addEventListener("input", () => emptyReplaced(field));
}
form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
ignoreStrayDrops();

fillFromAddress();
update();
