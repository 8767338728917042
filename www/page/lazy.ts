import { button } from "../ui/buttons.ts";
import { notify } from "./notices.ts";
import { say } from "./settings.ts";

/**
 * Waits for a part of the page that is fetched when it is first needed. Resolves to nothing if the part cannot be
 * fetched, because the network is down or the site has a newer release. A browser tries again only after a reload.
 */
export async function lazily<Module>(loading: Promise<Module>) {
  try {
    return await loading;
  } catch {
    notify(say("page.not-loaded"), { isError: true, action: button(say("page.reload"), () => location.reload()) });
    return undefined;
  }
}
