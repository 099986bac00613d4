// The frame's side of <wordle-embed>.
import { html } from "../boot/page.js";

export function talkToHost() {
  new ResizeObserver(() => {
    parent.postMessage({ wordleHeight: Math.ceil(html.getBoundingClientRect().height) }, "*");
  }).observe(html);
  addEventListener("message", ({ source, data }) => {
    if (source === parent && typeof data?.wordleTheme === "string") {
      html.dataset.theme = data.wordleTheme;
    }
  });
}
