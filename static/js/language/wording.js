// Translates the page's markup and this script's own sentences. Python has its own catalogue.
// The build makes the table from the same gettext catalogue: see wordle/site/page_texts.py.

const ATTRIBUTES = ["aria-label", "placeholder", "data-too-old"];

/** @type {Map<string, string>} */
let translations = new Map();

/** @param {string} sentence @param {Record<string, unknown>} [gaps] */
export function say(sentence, gaps = {}) {
  const text = translations.get(sentence) ?? sentence;
  return text.replace(/\{(\w+)\}/g, (gap, name) => String(gaps[name] ?? gap));
}

/** @param {Record<string, string>} table by the English */
export function useTranslations(table) {
  translations = new Map(Object.entries(table));
}

/** Templates are translated too, so that whatever is stamped from them is. @param {Node} node */
export function translate(node) {
  if (node instanceof Text) {
    node.data = node.data.replace(/\S(.*\S)?/s, (text) => translations.get(text) ?? text);
  } else if (node instanceof Element) {
    if (node.matches("script, style, [translate=no]")) return;
    for (const name of ATTRIBUTES) {
      const translated = translations.get(node.getAttribute(name) ?? "");
      if (translated) node.setAttribute(name, translated);
    }
  }
  const parent = node instanceof HTMLTemplateElement ? node.content : node;
  parent.childNodes.forEach(translate);
}
