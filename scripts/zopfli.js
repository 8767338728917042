// Deflates standard input to standard output. Zopfli writes the same format as zlib, 5% smaller.
//
// It runs as a process of its own because the package takes over the reporting of uncaught errors.

import { buffer } from "node:stream/consumers";
import zopfli from "@gfx/zopfli";

process.stdout.write(await zopfli.zlibAsync(await buffer(process.stdin), { numiterations: 10 }));
