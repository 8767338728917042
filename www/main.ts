// The playground's entry point.

import "./app/app.ts";
import { acceptPastes } from "./open/paste.ts";
import { emit } from "./page/events.ts";
import { workOffline } from "./page/offline.ts";
import { guardDoubleClicks } from "./ui/double-click.ts";
import { watchDate } from "./workspace/calendar.ts";
import { workspace } from "./workspace/workspace.ts";

acceptPastes();
guardDoubleClicks(window);
watchDate(() => emit("day"));
workspace.route().then(workOffline);
