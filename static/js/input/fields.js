// A view's form fields. A field with `data-field="x"` sends the command `x` when it is edited.
// Several fields in one `data-list` share a name, and their value is the list of their texts.

/** @typedef {HTMLInputElement} Field A select or a text area is used in the same way. */

/** @param {ParentNode} root @param {string} selector */
export function fieldsIn(root, selector = "[data-field]") {
  return /** @type {Field[]} */ ([...root.querySelectorAll(selector)]);
}

/** @param {Field} field @returns {HTMLElement | null} */
export function listOf(field) {
  return field.closest(`[data-list="${field.dataset.field}"]`);
}

/** @param {HTMLElement} list */
export function itemsOf(list) {
  return fieldsIn(list, `[data-field="${list.dataset.list}"]`);
}

/** @param {Field} field */
export function valueOf(field) {
  const list = listOf(field);
  if (list) return itemsOf(list).map((item) => item.value);
  return field.type === "checkbox" ? field.checked : field.value;
}

/** @param {ParentNode} root @param {Record<string, unknown>} values by field name */
export function showValues(root, values) {
  for (const [name, value] of Object.entries(values)) {
    const [field] = fieldsIn(root, `[data-field="${name}"], [data-name="${name}"]`);
    const list = field && listOf(field);
    if (list && Array.isArray(value)) showList(list, value);
    else if (field) showValue(field, value);
  }
  noteIfFilled(root);
}

/**
 * Shows an address's words at once, without waiting for Python. `data-parameter` names the
 * parameters that a field can be filled from.
 * @param {ParentNode} root
 * @param {URLSearchParams} parameters
 */
export function fillFromAddress(root, parameters) {
  for (const field of fieldsIn(root, "[data-parameter]")) {
    const given = field.dataset.parameter?.split(" ").flatMap((name) => parameters.getAll(name)) ?? [];
    const list = listOf(field);
    if (list) showList(list, given);
    else if (field.type === "checkbox") showValue(field, given[0] === "1");
    else if (field instanceof HTMLSelectElement) choose(field, given[0]);
    else showValue(field, given.join(" "));
  }
  noteIfFilled(root);
}

/** Compare's example gives way to this. A :has() rule would restyle every tile at each key. */
export function noteIfFilled(/** @type {ParentNode | null} */ root) {
  if (!(root instanceof Element)) return;
  const isFilled = fieldsIn(root).some((field) => (field.type === "checkbox" ? field.checked : field.value));
  root.toggleAttribute("data-filled", isFilled);
}

/** A list always has one field, and its template gives each further one a number. */
export function showList(/** @type {HTMLElement} */ list, /** @type {unknown[]} */ texts) {
  const most = Number(list.dataset.most);
  const count = Math.min(Math.max(texts.length, 1), most);
  for (const extra of itemsOf(list).slice(count)) extra.parentElement?.remove();
  for (let number = itemsOf(list).length + 1; number <= count; number++) {
    const markup = list.querySelector("template")?.innerHTML ?? "";
    list.insertAdjacentHTML("beforeend", markup.replaceAll("{number}", `${number}`));
  }
  itemsOf(list).forEach((item, at) => showValue(item, texts[at] ?? ""));
  list.parentElement?.querySelector("[data-add-item]")?.toggleAttribute("disabled", count === most);
}

/** @param {HTMLSelectElement} select @param {string | undefined} value */
function choose(select, value) {
  if ([...select.options].some((option) => option.value === value)) showValue(select, value);
}

/** An equal value is left alone, since writing it would move the caret and end a composition. */
function showValue(/** @type {Field | HTMLSelectElement} */ field, /** @type {unknown} */ value) {
  if (field.type === "checkbox") /** @type {Field} */ (field).checked = Boolean(value);
  else if (field.value !== value) field.value = String(value);
}
