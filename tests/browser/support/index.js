// All that a browser test needs. docs/development.md has an example.

export * from "./app.js";
export * from "./pages.js";
export * from "./trees.js";
export * from "./wait.js";
