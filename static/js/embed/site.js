// Finds the site that a <wordle-embed> opens. A post can hold snippets from several sites, and
// only the first script to arrive defines the element, so that script's address is not enough.

const ownScript = /** @type {HTMLScriptElement} */ (document.currentScript);
// Other services name their script embed.js too, so each of ours marks its tag as it runs.
ownScript.toggleAttribute("data-wordle", true);

/**
 * The address of the site's folder. It is always one whose script the post includes.
 * @param {HTMLElement} embed
 * @param {string} view
 */
export function siteOf(embed, view) {
  return new URL(".", (linkedScript(embed, view) ?? scriptBefore(embed) ?? ownScript).src);
}

/**
 * The script of the site that a snippet's link leads to. This holds even if that script has
 * not arrived yet, or the blog has moved it.
 * @param {HTMLElement} embed
 * @param {string} view
 */
function linkedScript(embed, view) {
  const link = [...embed.querySelectorAll("a")].find(({ hash }) => hash.startsWith(`#${view}?`));
  const wanted = link?.href.replace(/#.*/, "embed.js");
  return [...document.scripts].find(({ src }) => src.replace(/\?.*/, "") === wanted);
}

/**
 * The last of our scripts above an element, for one that was written by hand with no link.
 * @param {HTMLElement} embed
 */
function scriptBefore(embed) {
  return [...document.scripts].findLast(
    (script) =>
      script.hasAttribute("data-wordle") &&
      embed.compareDocumentPosition(script) & Node.DOCUMENT_POSITION_PRECEDING,
  );
}
