"use strict";

/** A double tap or click counts once. Its second half would take back a pick, or buy twice. */
(() => {
  const NEAR = 20;
  const QUICK = 400;
  let last = null;
  let isByFinger = false;
  let isSecond = false;

  addEventListener("pointerdown", ({ pointerType }) => {
    isByFinger = pointerType !== "mouse";
  });

  // A tap fires this too, but not every browser counts taps in `detail`.
  addEventListener(
    "mousedown",
    ({ clientX, clientY, timeStamp, detail }) => {
      const isNear = last && Math.hypot(clientX - last.clientX, clientY - last.clientY) < NEAR;
      isSecond = isNear && (detail > 1 || (isByFinger && timeStamp - last.timeStamp < QUICK));
      last = { clientX, clientY, timeStamp };
    },
    true,
  );

  addEventListener(
    "click",
    (event) => {
      // A click by the keyboard has no `detail`.
      const isDropped = isSecond && event.detail > 0 && !event.target.closest("[data-repeats]");
      if (!isDropped) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
})();
