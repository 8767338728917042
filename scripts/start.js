// npm start

import "./build.js";
import { join } from "node:path";
import { root } from "./run.js";
import { servePlayground } from "./serve.js";

await servePlayground(join(root, "dist"), 8080);
