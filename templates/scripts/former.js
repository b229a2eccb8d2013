"use strict";
/* global Store */
/* exported bringOverFormerGames */

/**
 * Copies what release 0.2.0 stored into the store, once for each sheet: the entries of a sheet
 * whose id has changed, and what starting over had cleared. The old items stay, for the old files.
 */
function bringOverFormerGames(store, data, saved) {
  const doneItem = (sheet) => `done-${store.item(data.sheets[sheet].id, "former")}`;
  const isDue = (sheet) => sheet in data.sheets && !localStorage.getItem(doneItem(sheet));
  const isPair = ([name, text]) => typeof name === "string" && typeof text === "string";

  const renamed = Object.entries(data.sheets).filter(([, { former }]) => former);
  const formerIds = renamed.map(([sheet, { former }]) => [sheet, { id: former }]);
  const former = new Store({ sheets: Object.fromEntries(formerIds) }, saved);
  const undoJson = localStorage.getItem(store.item(data.former, "undo"));
  const undo = store.parsed(undoJson, ({ entries }) => entries.every(isPair));

  const onSheets = (entries) => new Set(entries.map(([name]) => Store.sheetOf(name)));
  const on = (sheets, entries) => entries.filter(([name]) => sheets.has(Store.sheetOf(name)));
  const due = (entries) => on(new Set([...onSheets(entries)].filter(isDue)), entries);
  const [stored, cleared] = [due([...former.entries]), due(undo?.entries ?? [])];
  if (stored.length) former.troubles.forEach((trouble) => store.troubles.add(trouble));

  // A game that is under way here is never mixed with another.
  const underWay = onSheets([...store.entries]);
  store.set(stored.filter(([name]) => !underWay.has(Store.sheetOf(name))));

  // Starting over is done again, with all that was entered since as the step after it.
  const since = store.entriesOf(onSheets(cleared));
  const without = (entries) => entries.map(([name]) => [name, null]);
  store.set([...without(since), ...cleared]);
  store.enter(without(cleared));
  store.enter(since);

  store.flush();
  if (store.hasUnsaved) return;
  for (const sheet of onSheets([...stored, ...cleared])) localStorage.setItem(doneItem(sheet), "1");
}
