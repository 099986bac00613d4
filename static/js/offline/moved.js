// The notice on an old copy whose site has moved. Saved games stay behind, so it offers Export.
import { FROM_HOST } from "./cache.js";
import { find } from "../boot/page.js";

/**
 * Without an `address`, the link lets the browser follow the redirect that we could not read.
 * @param {boolean} moved
 * @param {string} [address]
 */
export function showMoved(moved, address = "") {
  find("#moved").hidden = !moved;
  find("#moved .named").hidden = !address;
  find("#moved .unnamed").hidden = Boolean(address);
  Object.assign(find("#moved .named a"), { href: address, textContent: address });
  Object.assign(find("#moved .unnamed a"), { href: `./${FROM_HOST}` });
}
