// Some browsers are reported to compute WebAssembly's vector instructions wrongly. A wrong value is
// worse than none, so the solver must first find these, from data/cases, by search alone.

const KNOWN = {
  standard: { "...2/..7./e.c./.84.": "draw", "..f7/d.3./1.../...a:b": "win 9", ".d../4a.2/.c../..3.": "loss 9" },
  squares: { "..../.3../15ac/.e..": "draw", "3.1./..c./...9/.d6.:5": "win 7", "e2.1/.95./.f../....": "loss 7" },
  torus: { ".7.e/..f./..a./8.5.": "draw", "..d./..f./..../a694:2": "win 5", "9.../4.8./...5/..2c": "loss 7" },
};

/** @param {(rules: string, positions: string) => string} search */
export const solvesKnownPositions = (search) => Object.entries(KNOWN).every(([rules, known]) => {
  /** @type {{values: import("../page/api.js").Value[]}} */
  const { values } = JSON.parse(search(rules, Object.keys(known).join("\n")));
  const found = values.map(({ outcome, distance }) => distance === null ? outcome : `${outcome} ${distance}`);
  return found.join() === Object.values(known).join();
});
