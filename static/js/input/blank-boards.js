// Play's boards before Python has drawn them. They take their shape from the address and show
// what is typed, so that nobody waits. Python then plays the same keys, and decides what they mean.

/** @param {ParentNode} root @returns {HTMLElement | null} */
function blankBoards(root) {
  return root.querySelector(".boards[data-blank]");
}

/**
 * Each game in the menu says how many boards and rows it has.
 * @param {ParentNode} root
 * @param {URLSearchParams} parameters
 */
export function shapeBoards(root, parameters) {
  const boards = blankBoards(root);
  const games = /** @type {HTMLAnchorElement[]} */ ([...root.querySelectorAll("a[data-shape]")]);
  const game = games.findLast(({ hash }) => {
    return [...new URLSearchParams(hash.split("?")[1])].every(([name, value]) => parameters.get(name) === value);
  });
  if (!boards || !game) return;
  const [count, rows, usualLength] = (game.dataset.shape ?? "").split(" ").map(Number);
  const length = Math.min(Number.parseInt(parameters.get("practice") ?? "") || usualLength, 15);
  const row = `<div class="row blank" style="--length:${length}">${'<span class="tile"></span>'.repeat(Math.max(length, 0))}</div>`;
  const board = (/** @type {unknown} */ _, /** @type {number} */ at) => {
    return `<div class="board" data-board data-number="${at + 1}">${row.replace("blank", "current")}${row.repeat(rows - 1)}</div>`;
  };
  boards.innerHTML = Array.from({ length: count }, board).join("");
  boards.classList.toggle("several", count > 1);
  boards.closest(".view")?.setAttribute("data-boards", `${count}`);
  boards.parentElement?.style.setProperty("--turns", `${rows}`);
}

/**
 * Returns whether there were blank boards to show the key on.
 * @param {ParentNode} root
 * @param {string} action
 * @param {unknown} value
 */
export function echo(root, action, value) {
  const boards = blankBoards(root);
  for (const row of boards?.querySelectorAll(".current") ?? []) {
    const [typed, empty] = [":not(:empty)", ":empty"].map((state) => [...row.querySelectorAll(state)]);
    if (action === "key") [...String(value)].forEach((letter, at) => empty[at]?.append(letter.toUpperCase()));
    if (action === "erase") typed.at(-1)?.replaceChildren();
    if (action === "enter" && !empty.length) {
      row.className = "row";
      if (row.nextElementSibling) row.nextElementSibling.className = "row current";
    }
  }
  return Boolean(boards);
}
