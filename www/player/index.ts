// The entry point of peelback.js.

import { define } from "./element.ts";

define();
