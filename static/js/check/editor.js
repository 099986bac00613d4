// CodeMirror, made to stand in for a text area. Its colours are in static/css/check.css.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/**
 * Takes over the text area's text, selection, focus and label.
 * @param {HTMLTextAreaElement} field
 */
export function replace(field) {
  const label = /** @type {HTMLLabelElement} */ (field.parentElement?.querySelector("label"));
  const hadFocus = document.activeElement === field;
  const editor = new EditorView({
    doc: field.value,
    selection: { anchor: field.selectionStart, head: field.selectionEnd },
    extensions: [editing(), placeholder(field.placeholder), describedLike(field, label)],
    root: document,
  });
  actAsField(editor, field);
  field.replaceWith(editor.dom);
  label.removeAttribute("for");
  label.addEventListener("click", () => editor.focus());
  if (hadFocus) editor.focus();
}

function editing() {
  return [
    pythonLanguage,
    syntaxHighlighting(classHighlighter),
    lineNumbers(),
    history(),
    indentUnit.of("    "),
    indentOnInput(),
    keymap.of([indentWithTab, ...defaultKeymap, ...historyKeymap]),
    EditorView.updateListener.of(({ docChanged, view }) => {
      if (docChanged && !isBeingSet) view.dom.dispatchEvent(new Event("input", { bubbles: true }));
    }),
  ];
}

/** @param {HTMLTextAreaElement} field @param {HTMLLabelElement} label */
function describedLike(field, label) {
  return EditorView.contentAttributes.of({
    "aria-labelledby": label.id,
    "aria-describedby": field.getAttribute("aria-describedby") ?? "",
    tabindex: "0",
  });
}

/** As with a text area, setting `value` is not an edit. */
let isBeingSet = false;

/**
 * Gives the editor what static/js/input/fields.js uses of a field: its `data-` names and `value`.
 * @param {EditorView} editor
 * @param {HTMLTextAreaElement} field
 */
function actAsField(editor, field) {
  Object.assign(editor.dom.dataset, field.dataset);
  // The browser's own event comes before CodeMirror has read the change.
  editor.contentDOM.addEventListener("input", (event) => event.stopPropagation());
  Object.defineProperty(editor.dom, "value", {
    get: () => editor.state.doc.toString(),
    set(insert) {
      isBeingSet = true;
      editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } });
      isBeingSet = false;
    },
  });
}
