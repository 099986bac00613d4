declare module "*.css" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: import("pyodide").PyodideConfig["createPyodideModule"];
  export default create;
}

/** Each view's name and the label of its embed's button. wordle/site/builder.py writes this in. */
declare const INVITATIONS: Array<[string, string]>;
/** The element's few sentences in each language, by the English. */
declare const TRANSLATIONS: Record<string, Record<string, string>>;
