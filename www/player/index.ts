// The entry point of peelback.js.

// Lit needs a DOM as it loads, and a page may include this script twice. Unlike `import`, `require` can depend on a
// condition and still define the element before the script ends.
if (typeof customElements !== "undefined" && !customElements.get("peelback-player")) require("./element.ts");
