// The entry point of peelback.js.

import en from "../locales/player/en.json";
import zh from "../locales/player/zh-CN.json";
import { addTemplates } from "../ui/messages.ts";

addTemplates("en", en);
addTemplates("zh-CN", zh);

// Lit needs a DOM as it loads, and a page may include this script twice. Unlike `import`, `require` can depend on a
// condition and still define the element before the script ends.
if (typeof customElements !== "undefined" && !customElements.get("peelback-player")) require("./element.ts");
