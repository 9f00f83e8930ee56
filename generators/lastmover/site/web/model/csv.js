// Writing CSV as DuckDB reads it: NULL is nothing at all, and the empty text is "".

/**
 * One line of a CSV file, with its line ending.
 * @param {(string | null)[]} cells The row's values; null for NULL.
 */
export function csvLine(cells) {
  return `${cells.map(quoted).join(",")}\n`;
}

/** @param {string | null} cell */
function quoted(cell) {
  if (cell === null) return "";
  if (cell === "" || /[",\r\n]/.test(cell)) return `"${cell.replaceAll('"', '""')}"`;
  return cell;
}
