// What any live figure is made of. A figure imports these from "#kit".

export * from "./controls.js";
export * from "./copy.js";
export * from "./dom.js";
export * from "./figure.js";
export * from "./forms.js";
export * from "./keys.js";
export * from "./motion.js";
export * from "./sentences.js";
export * from "./widget.js";

/** @typedef {import("./model/state.js").Settings} Settings */
