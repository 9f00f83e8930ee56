import path from "node:path";

import js from "@eslint/js";
import globals from "globals";

const WEB = "generators/**/web/**/*.js";
const MODELS = "generators/**/web/**/model/**/*.js";
const ADDRESS_OWNERS = ["address.js", "widget.js"].map(
  (name) => `generators/lastmover/site/web/${name}`,
);

/** @param {string} file */
function placeOf(file) {
  const name = path.relative(import.meta.dirname, file).replaceAll(path.sep, "/");
  return {
    game: /^generators\/lastmover\/games\/(\w+)\//.exec(name)?.[1],
    isModel: /\/web\/(.+\/)?model\//.test(name),
  };
}

/**
 * Why one module may not import another; undefined if it may.
 * @param {string} file The importer's path.
 * @param {string} source What it imports, as written.
 */
function importFault(file, source) {
  const from = placeOf(file);
  if (source.startsWith("#model/")) return undefined;
  if (!source.startsWith(".")) return from.isModel ? "A model imports only models." : undefined;
  const to = placeOf(path.resolve(path.dirname(file), source));
  if (to.game && to.game !== from.game) return "Only a game's own modules import it.";
  if (from.isModel && !to.isModel) return "A model imports only models.";
  return undefined;
}

const imports = {
  create: (context) => ({
    "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration"(node) {
      const message = node.source?.value && importFault(context.filename, node.source.value);
      if (message) context.report({ node, message });
    },
  }),
};

const USE_STATE = "The widget's state owns the address and Back: see site/web/model/state.js.";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: [WEB],
    plugins: { lastmover: { rules: { imports } } },
    rules: { "lastmover/imports": "error" },
  },
  {
    files: [WEB],
    ignores: [MODELS],
    languageOptions: { globals: globals.browser },
  },
  {
    files: [WEB],
    ignores: ADDRESS_OWNERS,
    rules: {
      "no-restricted-globals": [
        "error",
        { name: "history", message: USE_STATE },
        { name: "location", message: USE_STATE },
        { name: "globalThis", message: "Name the global itself, so that it can be checked." },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "MemberExpression[property.name=/^(history|location)$/][object.name=/^(window|document|self)$/]",
          message: USE_STATE,
        },
        { selector: "Literal[value=/^(pageshow|popstate|hashchange)$/]", message: USE_STATE },
      ],
    },
  },
  {
    files: ["generators/lastmover/games/**/*.js"],
    rules: {
      "no-restricted-properties": [
        "error",
        {
          object: "Math",
          property: "random",
          message: "Use figure.random, which outlasts a reload.",
        },
      ],
    },
  },
  {
    // A model has the language's own globals, and this one, which Node shares with browsers.
    files: [MODELS],
    languageOptions: { globals: { AbortController: "readonly" } },
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Take the source as an argument." },
      ],
    },
  },
  {
    files: ["generators/lastmover/pipeline/reload.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["generators/lastmover/site/app/worker.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    files: ["tests/browser/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
];
