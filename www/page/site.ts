// The address that links start with.

import { settings } from "./settings.ts";

/** Whether the page runs on the user's own machine, where others cannot open a link to it. */
export const isLocal = () => /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$|\.localhost$/.test(location.hostname);

export const siteAddress = () => (isLocal() && settings.address) || location.href.split(/[?#]/)[0];

export const linkTo = (code: string) => `${siteAddress()}#${code}`;
