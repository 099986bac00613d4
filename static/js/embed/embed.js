// <wordle-embed>: a stand-in with a button, which becomes the page in a frame.
import styles from "../../embed/element.css";
import { siteOf } from "./site.js";

/* global INVITATIONS */
const LABELS = new Map(INVITATIONS);

class WordleEmbed extends HTMLElement {
  static observedAttributes = ["theme"];
  #root = this.attachShadow({ mode: "open" });
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  // An async script can define the element before the parser has reached its children.
  #children = new MutationObserver(() => this.#showStandIn());

  constructor() {
    super();
    // Unlike a style element, this works under a host's content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#root.adoptedStyleSheets = [sheet];
  }

  connectedCallback() {
    addEventListener("message", this);
    this.#children.observe(this, { childList: true, subtree: true });
    this.#showStandIn();
  }

  disconnectedCallback() {
    removeEventListener("message", this);
    this.#children.disconnect();
  }

  attributeChangedCallback() {
    this.#frame?.contentWindow?.postMessage({ wordleTheme: this.getAttribute("theme") ?? "" }, "*");
  }

  /** @param {MessageEvent} event */
  handleEvent({ source, data }) {
    if (this.#frame && source === this.#frame.contentWindow && data?.wordleHeight > 0) {
      this.#frame.style.height = `${Math.min(data.wordleHeight, 4000)}px`;
    }
  }

  get #view() {
    const view = this.getAttribute("view") ?? "";
    return LABELS.has(view) ? view : "compare";
  }

  /** The children are copied in, not slotted, to keep them out of reach of the host's CSS. */
  #showStandIn() {
    if (this.#frame) return;
    const card = document.createElement("section");
    const button = document.createElement("button");
    button.textContent = LABELS.get(this.#view) ?? "";
    button.addEventListener("click", () => this.#open());
    const copies = [...this.childNodes].map((child) => child.cloneNode(true));
    card.append(...(this.children.length ? copies : [this.#caption()]), button);
    this.#root.replaceChildren(card);
  }

  #caption() {
    const [answer, guess] = ["answer", "guess"].map((name) => this.getAttribute(name));
    const comparing = this.#view === "compare" && answer && guess;
    return comparing ? `How does “${guess}” score against “${answer}”?` : "A word puzzle";
  }

  #open() {
    const parameters = new URLSearchParams({ embed: "1" });
    for (const name of ["answer", "guess", "puzzle", "day", "theme"]) {
      const values = this.getAttribute(name)?.match(name === "guess" ? /\S+/g : /.+/) ?? [];
      for (const value of values) parameters.append(name, value);
    }
    const site = siteOf(this, this.#view);
    const frame = document.createElement("iframe");
    // On disk, a folder's address gives a listing.
    frame.src = `${site}${site.protocol === "file:" ? "index.html" : ""}#${this.#view}?${parameters}`;
    frame.title = `Wordle: ${this.#view}`;
    frame.allow = "clipboard-write; web-share";
    // It takes the stand-in's room, and grows only if it must, so the text below stays put.
    frame.style.minHeight = frame.style.height = `${this.offsetHeight}px`;
    this.#root.replaceChildren((this.#frame = frame));
    frame.focus();
    // In Chromium, a page from another site inherits no focus from the blank one before it.
    frame.addEventListener("load", () => {
      if (this.#root.activeElement !== frame) return;
      frame.blur();
      frame.focus();
    });
  }
}

// A post with several snippets includes this script several times.
if (!customElements.get("wordle-embed")) customElements.define("wordle-embed", WordleEmbed);
