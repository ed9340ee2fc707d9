// Which of a table's changes make a guide's `overruled` words false.

/** @import { Change, Table } from "./device.js" */

/**
 * Whether a change overrules the words that have this cause.
 * @param {Change} change
 * @param {string} cause Numbers' names, or a ruling and its readings: `ruling.ties=sneak,observer`.
 * @param {Table} table
 */
export function overrules({ name }, cause, { rulings }) {
  const [names, readings] = cause.split("=");
  return names.split(",").includes(name) && (!readings || readings.split(",").includes(rulings[name]));
}
