// The one way in which the page reloads itself.

export function reloadKeepingInput() {
  location.reload();
}
