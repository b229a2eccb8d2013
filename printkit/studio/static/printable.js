// A printable's page. Its settings live in the address, so a reload or the back button keeps them.

import { button, div, element, note } from "./dom.js";
import { ignoreStrayDrops } from "./drops.js";
import { Form } from "./form/form.js";
import { text } from "./form/inputs.js";
import { Preview } from "./preview/preview.js";
import { ask, attempt, rememberPaper } from "./server.js";

const MADE_UP_SEED = "made-up-seed";
const LISTS = ["commas", "tally", "ticks"];
const TYPED = "input:not([type=checkbox], [type=radio])";

const about = JSON.parse(document.querySelector("[data-about]").dataset.about);
const { controls, standing } = about;
const values = structuredClone(standing);
const preview = new Preview(document.querySelector(".preview"), { onProblems, onAnswer });
// These stay until their field is used again, whatever a preview finds meanwhile.
const uploadProblems = new Map();

function seed(what) {
  const input = text(what);
  const reroll = async () => {
    // If the studio has stopped, the preview says so.
    input.value = (await ask("seed").catch(() => ({ seed: "" }))).seed;
    what.set(input.value);
  };
  return div("seed row wrap", input, button("New seed", reroll, { class: "quiet" }));
}

class PrintableForm extends Form {
  widgets = { ...this.widgets, seed };
  files = about.files;

  content() {
    return div("fields", this.fields({ name: "" }, values, controls));
  }

  edit(part, field, apply) {
    uploadProblems.delete(field.dataset.name);
    apply();
    update();
  }

  attempt(action, key) {
    return attempt(action, ({ problems }) => {
      const placed = problems.map((problem) => ({ ...problem, record: values, key }));
      uploadProblems.set(key, placed);
      this.problems = [...this.problems.filter((each) => each.key !== key), ...placed];
      this.showProblems();
    });
  }

  onNewProblem(slot) {
    // The form must not scroll away from where the user is typing.
    const active = document.activeElement;
    if (slot.parentElement.contains(active) || !active.matches(TYPED)) {
      slot.scrollIntoView({ block: "nearest" });
    }
  }
}

const form = new PrintableForm(document.querySelector(".form"), about.editable);

/** The values as an order takes them. To choose what applies anyway is to leave a setting out. */
function settings() {
  const setting = ({ key, widget, usual, choices }) => {
    const value = values[key] ?? (LISTS.includes(widget) ? [] : "");
    if (widget === "switch") return (value || usual) === "true";
    return choices && value === usual && !(key in standing) ? "" : value;
  };
  return Object.fromEntries(controls.map((control) => [control.key, setting(control)]));
}

const opening = settings();

function fillFromAddress() {
  const query = new URLSearchParams(location.search);
  preview.seed = query.get(MADE_UP_SEED) ?? "";
  const given = controls.filter((control) => query.has(control.key));
  for (const control of given) {
    const texts = query.getAll(control.key).filter(Boolean);
    form.set(values, control, LISTS.includes(control.widget) ? texts : (texts[0] ?? ""));
  }
  form.draw();
  for (const { key } of given) form.box(values, key).closest("details")?.setAttribute("open", "");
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
  const placed = problems.map((problem) => ({ ...problem, record: values, key: problem.setting }));
  form.problems = [...[...uploadProblems.values()].flat(), ...placed];
  form.showProblems();
  const panel = document.querySelector(".panel").getBoundingClientRect();
  // One that is out of sight shows above the pages too, with its field's name.
  return problems.flatMap((problem) => {
    const slot = form.box(values, problem.setting)?.querySelector(".problems");
    if (!slot) return problem;
    const { top, bottom } = slot.getBoundingClientRect();
    if (bottom > panel.top && top < panel.bottom) return [];
    const { label } = controls.find((control) => control.key === problem.setting);
    return problem.file || problem.text.includes(label) ? problem : { ...problem, place: label };
  });
}

function onAnswer(answer) {
  for (const control of controls) {
    const offered = answer.names[control.key];
    if (offered && JSON.stringify(offered) !== JSON.stringify(control.choices)) {
      control.choices = offered;
      form.redraw(values, control.key);
    }
    if (control.widget !== "seed") continue;
    control.usual = answer.seed ?? "";
    form.box(values, control.key).querySelector("input").placeholder = control.usual;
  }
  keepInAddress();
  if (answer.order.settings.paper !== paper) rememberPaper((paper = answer.order.settings.paper));
}

/** An installed app has no address bar to copy from. */
async function share() {
  const { href } = window.top.location;
  const given = Object.values(settings()).flat();
  const own = form.files.map((file) => file.name).filter((name) => given.includes(name));
  let said = ["Copied. Whoever opens the link gets the same pages."];
  if (own.length) said = [`Copied. The link does not hold ${own.join(" or ")}, so send that too.`];
  try {
    await navigator.clipboard.writeText(href);
  } catch {
    said = ["Copy this address: ", element("code", {}, href)];
  }
  document.querySelector(".shared").replaceChildren(note(...said));
}

function update() {
  document.querySelector(".shared").replaceChildren();
  keepInAddress();
  preview.show(about.printable, settings());
}

form.root.closest("form").addEventListener("submit", (event) => event.preventDefault());
document.querySelector(".share")?.addEventListener("click", share);
ignoreStrayDrops();
fillFromAddress();
let { paper } = values;
update();
