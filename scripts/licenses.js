// npm run licenses: writes the notices of the Rust crates, with cargo-about. A test fails when they are out of date.

import { CRATE_NOTICES } from "./notices.js";
import { run } from "./run.js";
import { installCargoAbout } from "./setup.js";

const env = await installCargoAbout();
// Only the crates' own files are read, so the result is the same on every machine.
await run("cargo", ["fetch", "--locked"]);
for (const { file, manifest, features, targets } of Object.values(CRATE_NOTICES)) {
  const build = ["--manifest-path", manifest, "--features", features, ...targets.flatMap((name) => ["--target", name])];
  const files = ["--config", "licenses/about.toml", "--output-file", file, "licenses/about.hbs"];
  await run("cargo-about", ["generate", "--frozen", "--fail", ...build, ...files], env);
}
