// The one way in which the page reloads itself. Everything that was typed is carried over.
import { send, unfinishedCommands } from "../input/commands.js";
import { showValues } from "../input/fields.js";
import { writeNow } from "./address.js";
import { places } from "./navigation.js";
import { release } from "./page.js";
import { fillView, rootOf } from "./views.js";

/** The history entry carries the input, because it works even where storage is denied. */
export function reloadKeepingInput() {
  const keep = () => {
    writeNow();
    const kept = { commands: unfinishedCommands(), places: [...places] };
    history.replaceState({ ...history.state, kept }, "");
  };
  keep();
  // The page still takes keys until the new one has arrived.
  for (const kind of ["keydown", "input", "click"]) addEventListener(kind, keep);
  location.reload();
}

/** Sends again what the page before the reload had not finished with. */
export function restoreInput() {
  const { kept, ...state } = history.state ?? {};
  if (!kept) return;
  history.replaceState(state, "");
  for (const [view, place] of kept.places) places.set(view, place);
  for (const [view, action, ...values] of kept.commands) {
    if (!Object.hasOwn(release.views, view)) continue;
    /** @type {HTMLElement | null} */
    const entered = rootOf(view).querySelector(`[data-enter="${action}"]`);
    if (action === "open") fillView(view, values[0], values[1]);
    else showValues(rootOf(view), entered ? { [entered.dataset.field ?? ""]: "" } : { [action]: values[0] });
    send(view, action, ...values);
  }
}
