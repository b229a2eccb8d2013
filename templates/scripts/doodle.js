"use strict";
/* global Arrivals, svgElement */
/* exported drawingOf */

/**
 * Drawing in a doodle box. The strokes are JSON in the box's hidden input, and so are saved with
 * the game: {view: [left, top, width, height], strokes: [{color, points: [x, y, x, y…]}]}.
 * A box of another shape, such as the one on paper, shows all of that view.
 */
const drawingOf = (() => {
  const PEN_WIDTH = 2.5;
  const COLOR = /^#[0-9a-f]{6}$/i;

  const areNumbers = (list) => Array.isArray(list) && list.every(Number.isFinite);
  const isStroke = (stroke) => COLOR.test(stroke?.color) && areNumbers(stroke.points);

  /** A saved game may have been edited by hand, so what is no drawing gives none. */
  function parsed(text) {
    try {
      const { view, strokes } = JSON.parse(text);
      return areNumbers(view) && view.length === 4 && strokes.every(isStroke)
        ? { view, strokes }
        : null;
    } catch {
      return null;
    }
  }

  /** The least view that holds another and some points. */
  function widened([left, top, width, height], points) {
    let [right, bottom] = [left + width, top + height];
    for (let at = 0; at < points.length; at += 2) {
      [left, right] = [Math.min(left, points[at]), Math.max(right, points[at])];
      [top, bottom] = [Math.min(top, points[at + 1]), Math.max(bottom, points[at + 1])];
    }
    return [left, top, right - left, bottom - top];
  }

  const lineOf = ({ color, points }) =>
    svgElement("polyline", { stroke: color, "stroke-width": PEN_WIDTH, points: points.join(" ") });

  class Doodle {
    #input;
    #canvas;
    #color;
    #byFinger;
    #drawing = null;
    #stroke = null;

    constructor(box) {
      this.#input = box.querySelector("input[type=hidden]");
      this.#canvas = box.querySelector(".strokes");
      this.#color = box.querySelector("input[type=color]");
      this.#input.addEventListener("input", () => this.#load());
      this.#canvas.addEventListener("pointerdown", (event) => this.#begin(event));
      this.#canvas.addEventListener("pointermove", (event) => this.#extend(event));
      this.#canvas.addEventListener("pointerup", (event) => this.#end(event));
      // The browser took the touch for a pinch or a scroll.
      this.#canvas.addEventListener("pointercancel", () => this.#load());
      const undo = box.querySelector("button");
      undo.addEventListener("click", () => this.#undo());
      undo.toggleAttribute("data-repeats", true);
      this.#byFinger = box.querySelector(".by-finger");
      this.#byFinger.addEventListener("click", () => {
        this.#byFinger.setAttribute("aria-pressed", !this.#fingerDraws);
      });
      box.classList.add("ready");
      this.#load();
    }

    /** Otherwise it scrolls the page. */
    get #fingerDraws() {
      return this.#byFinger.getAttribute("aria-pressed") === "true";
    }

    #load() {
      this.#stroke = null;
      this.#drawing = parsed(this.#input.value);
      this.#show();
    }

    #show() {
      if (this.#drawing) this.#canvas.setAttribute("viewBox", this.#drawing.view.join(" "));
      this.#canvas.replaceChildren(...(this.#drawing?.strokes ?? []).map(lineOf));
    }

    #store() {
      this.#input.value = this.#drawing?.strokes.length ? JSON.stringify(this.#drawing) : "";
      this.#input.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }

    /** Where the pointer is in the drawing. Outside the box, it is at the nearest edge. */
    #pointOf({ clientX, clientY }) {
      const { left, top, right, bottom } = this.#canvas.getBoundingClientRect();
      const onScreen = new DOMPoint(
        Math.min(Math.max(clientX, left), right),
        Math.min(Math.max(clientY, top), bottom),
      );
      const { x, y } = onScreen.matrixTransform(this.#canvas.getScreenCTM().inverse());
      return [Math.round(x), Math.round(y)];
    }

    #begin(event) {
      if (!event.isPrimary || event.button) return;
      if (event.pointerType === "touch" && !this.#fingerDraws) return;
      const { clientWidth, clientHeight } = this.#canvas;
      this.#drawing ??= { view: [0, 0, clientWidth, clientHeight], strokes: [] };
      this.#show();
      // Twice, so that a tap leaves a dot.
      const point = this.#pointOf(event);
      this.#stroke = { color: this.#color.value, points: [...point, ...point] };
      this.#canvas.append(lineOf(this.#stroke));
      this.#canvas.setPointerCapture(event.pointerId);
    }

    #extend(event) {
      if (!this.#stroke || !event.isPrimary) return;
      this.#stroke.points.push(...this.#pointOf(event));
      this.#canvas.lastChild.replaceWith(lineOf(this.#stroke));
    }

    #end(event) {
      if (!this.#stroke || !event.isPrimary) return;
      this.#drawing.strokes.push(this.#stroke);
      this.#drawing.view = widened(this.#drawing.view, this.#stroke.points);
      this.#store();
    }

    #undo() {
      this.#drawing?.strokes.pop();
      this.#store();
    }
  }

  Arrivals.listen((find) => find(".doodle").forEach((box) => new Doodle(box)));

  /** An entry as a picture, or null if it is no drawing. */
  return (text) => {
    const drawing = parsed(text);
    if (!drawing) return null;
    const attributes = { class: "stray-drawing", viewBox: drawing.view.join(" ") };
    return svgElement("svg", attributes, ...drawing.strokes.map(lineOf));
  };
})();
