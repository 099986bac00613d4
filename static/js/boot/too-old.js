// Runs after the boot script, and says so if that could not run. It is not bundled with the rest,
// and keeps to ES5, so that any browser can parse it.
(function () {
  /** @param {string} selector */
  function find(selector) {
    return /** @type {Element} */ (document.querySelector(selector));
  }

  find("#loading").removeChild(find("#no-scripts"));
  if ("wordleBooted" in window) return;
  var failure = find("#failure");
  find("#failure p").textContent = failure.getAttribute("data-too-old");
  find("#failure button").setAttribute("hidden", "");
  failure.removeAttribute("hidden");
  document.documentElement.setAttribute("data-state", "failed");
})();
