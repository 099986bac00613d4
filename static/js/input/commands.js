// Whatever the user does reaches Python as a command. Commands that come before Python has
// started wait here, so early input takes the same path as any other and has the same result.

/**
 * Who it is for (a view, a dialog, or "" for the page), an action, and the action's values.
 * @typedef {[string, string, ...any[]]} Command
 */

/** @type {Command[]} */
const held = [];
/** @type {{receive: (json: string) => void, unfinished: () => string} | undefined} */
let python;

/** @param {Command} command */
export function send(...command) {
  if (python) python.receive(JSON.stringify(command));
  else held.push(command);
}

/**
 * Python calls this once, as it starts.
 * @param {(json: string) => void} receive
 * @param {() => string} unfinished
 */
export function connect(receive, unfinished) {
  python = { receive, unfinished };
  for (const command of held.splice(0)) send(...command);
}

/** The commands that would bring a fresh page to where this one is. @returns {Command[]} */
export function unfinishedCommands() {
  return python ? JSON.parse(python.unfinished()) : held;
}
