// npm run build

import { installPackages } from "./setup.js";
import { compile } from "./wasm.js";

installPackages();
await compile();
// This needs the packages, so it is loaded only now.
const { bundle } = await import("./bundle.js");
await bundle();
