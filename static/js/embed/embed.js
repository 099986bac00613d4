// <wordle-embed>: a stand-in with a button, which becomes the page in a frame.
import styles from "../../embed/element.css";
import { say, useTranslations } from "../language/wording.js";
import { siteOf } from "./site.js";

/* global INVITATIONS, TRANSLATIONS */
const LABELS = new Map(INVITATIONS);
// A frame needs this much for its loading state, however small its stand-in was.
const LEAST_FRAME_HEIGHT = 392;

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
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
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

  get #opensSteps() {
    return this.#view === "compare" && this.hasAttribute("steps");
  }

  /** One row takes one line, unless the post has kept room for the frame. */
  get #isOneLine() {
    return this.#view === "compare" && this.#words("guess").length === 1 && !this.style.minHeight;
  }

  /** @param {string} name */
  #words(name) {
    return this.getAttribute(name)?.match(/\S+/g) ?? [];
  }

  /** The children are copied in, not slotted, to keep them out of reach of the host's CSS. */
  #showStandIn() {
    if (this.#frame) return;
    const card = document.createElement("section");
    const button = document.createElement("button");
    card.classList.toggle("line", this.#isOneLine);
    card.classList.toggle("code", this.#view === "check");
    button.textContent = button.title = this.#opensSteps ? this.#say("Step by step") : this.#say(LABELS.get(this.#view) ?? "");
    button.addEventListener("click", () => this.#open());
    const copies = [...this.childNodes].map((child) => child.cloneNode(true));
    const content = document.createElement("div");
    content.append(...(this.children.length ? copies : [this.#caption()]));
    card.append(content, button);
    this.#root.replaceChildren(card);
  }

  #caption() {
    const [answer, guess] = ["answer", "guess"].map((name) => this.getAttribute(name));
    const comparing = this.#view === "compare" && answer && guess;
    return comparing ? this.#say("How does “{guess}” score against “{answer}”?", { guess, answer }) : this.#say("A word puzzle");
  }

  /** @param {string} sentence @param {Record<string, unknown>} [gaps] */
  #say(sentence, gaps) {
    useTranslations(TRANSLATIONS[this.lang.toLowerCase().split("-")[0]] ?? {});
    return say(sentence, gaps);
  }

  #parameters() {
    const parameters = new URLSearchParams({ embed: "1" });
    for (const name of ["answer", "puzzle", "day", "list", "boards", "adversary", "lang", "theme"]) {
      const value = this.getAttribute(name);
      if (value) parameters.set(name, value);
    }
    for (const name of ["guess", "marks"]) {
      for (const word of this.#words(name)) parameters.append(name, word);
    }
    if (this.#opensSteps) parameters.set("steps", "1");
    const code = this.#view === "check" && this.querySelector("pre")?.textContent;
    if (code) parameters.set("code", code);
    return parameters;
  }

  #open() {
    const site = siteOf(this, this.#view);
    const frame = document.createElement("iframe");
    // On disk, a folder's address gives a listing.
    frame.src = `${site}${site.protocol === "file:" ? "index.html" : ""}#${this.#view}?${this.#parameters()}`;
    frame.title = `Wordle: ${this.#view}`;
    frame.allow = "clipboard-write; web-share";
    // It takes the stand-in's room, and grows only if it must, so the text below stays put.
    frame.style.minHeight = frame.style.height = `${Math.max(this.offsetHeight, LEAST_FRAME_HEIGHT)}px`;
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
