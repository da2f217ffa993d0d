// What the browser keeps between visits. Where it keeps nothing, things last until the page is closed.

/** @type {Map<string, string>} */
const unkept = new Map();

/** An empty object if there is nothing, or nothing readable. @type {(key: string) => Record<string, any>} */
export function recall(key) {
  try {
    return Object(JSON.parse(unkept.get(key) ?? localStorage.getItem(`quarto-${key}`) ?? "{}"));
  } catch {
    return {};
  }
}

/** @type {(key: string, value: object) => void} */
export function keep(key, value) {
  try {
    localStorage.setItem(`quarto-${key}`, JSON.stringify(value));
  } catch {
    unkept.set(key, JSON.stringify(value));
  }
}
