// The playground's entry point.

import { App } from "./app/app.ts";
import { prefetchFullBuild } from "./core/wasm.ts";
import { acceptPastes } from "./open/paste.ts";
import { emit } from "./page/events.ts";
import { workOffline } from "./page/offline.ts";
import { loadLanguage } from "./page/settings.ts";
import { guardDoubleClicks } from "./ui/double-click.ts";
import { watchDate } from "./workspace/calendar.ts";
import { workspace } from "./workspace/workspace.ts";

await loadLanguage();
document.body.replaceChildren(new App());
acceptPastes();
guardDoubleClicks(window);
watchDate(() => emit("day"));
await workspace.route();
// These downloads would otherwise compete with the first screen's.
await prefetchFullBuild();
workOffline();
