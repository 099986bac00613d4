// Changes drawn elements to match new markup. Elements that stay need no new boxes, so the
// browser lays them out several times sooner than replacements.

// Chromium parses simple markup faster in a div than in a template.
const parser = document.createElement("div");

/** @param {Element} drawn @param {string} markup one element, which holds only elements or only text */
export function patch(drawn, markup) {
  parser.innerHTML = markup;
  match(drawn, parser.children[0]);
}

/** @param {Element} drawn @param {Element} wanted */
function match(drawn, wanted) {
  if (drawn.isEqualNode(wanted)) return;
  if (drawn.tagName !== wanted.tagName || drawn.childElementCount !== wanted.childElementCount) {
    return drawn.replaceWith(wanted);
  }
  for (const name of drawn.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) drawn.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (drawn.getAttribute(name) !== value) drawn.setAttribute(name, value);
  }
  if (wanted.childElementCount) [...wanted.children].forEach((child, at) => match(drawn.children[at], child));
  else if (drawn.textContent !== wanted.textContent) drawn.textContent = wanted.textContent;
}
