function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Gathers samples by row and column, and prints their medians as Markdown. */
export class Table {
  #rows = new Map();

  constructor(title) {
    this.title = title;
  }

  add(row, samples) {
    this.#rows.set(row, [...(this.#rows.get(row) ?? []), samples]);
  }

  #median(row, column) {
    return median(this.#rows.get(row).map((samples) => samples[column]));
  }

  /** Each of `ratios` is `[column, row]`, and adds that column as a multiple of that row's, if there is such a row. */
  print(ratios = []) {
    const columns = Object.keys([...this.#rows.values()][0][0]);
    const compared = ratios.filter(([, base]) => this.#rows.has(base));
    const heads = ["", ...columns, ...compared.map(([column, base]) => `${column} ÷ ${base}`)];
    const lines = [...this.#rows.keys()].map((row) => [
      row,
      ...columns.map((column) => String(Number(this.#median(row, column).toFixed(1)))),
      ...compared.map(([column, base]) => (this.#median(row, column) / this.#median(base, column)).toFixed(2)),
    ]);
    const widths = heads.map((head, index) => Math.max(3, head.length, ...lines.map((cells) => cells[index].length)));
    const format = (cells) => `| ${cells.map((cell, index) => cell[index ? "padStart" : "padEnd"](widths[index])).join(" | ")} |`;
    const rule = widths.map((width) => "-".repeat(width));
    console.log(["", `## ${this.title}`, "", ...[heads, rule, ...lines].map(format)].join("\n"));
  }
}
