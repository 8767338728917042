// npm start

import "./build.js";
import { join } from "node:path";
import { serve } from "./serve.js";
import { root } from "./setup.js";

const port = process.env.PORT || "8080";
try {
  const { address } = await serve(join(root, "dist"), Number(port));
  console.log(`The playground is at ${address}`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${/** @type {Error} */ (error).message}\nSet PORT to use another.`);
  process.exitCode = 1;
}
