// Takes the place of PyScript's store for packages, which the page does not use.
// The real one opens IndexedDB, and never finishes where that is denied.
export default class extends Map {
  constructor() {
    super();
  }

  async sync() {}

  async close() {}
}
