/** Has the service worker keep a copy of the site, once the model is whole. */
import { assets } from "#assets";
import { fullyLoaded } from "../internal/pool.ts";
import { savesData } from "../internal/save-data.ts";

export async function keepForOffline(): Promise<void> {
  await fullyLoaded;
  if (savesData()) return;
  try {
    const script = new URL("polyseme-offline.js", `${assets.embedPage}`);
    const present = await navigator.serviceWorker.getRegistration();
    // A folder has one service worker, and it may be that of a site around this one.
    const other = present?.scope === new URL(".", script).href && present.active;
    const isTaken = other && other.scriptURL !== script.href;
    if (isTaken) return;
    const registration = await (other
      ? present.update().then(() => present)
      : navigator.serviceWorker.register(script));
    (registration.installing ?? registration.waiting ?? registration.active)?.postMessage("renew");
  } catch {
    // Plain http, a sandbox or the host's policy allows none. The site then needs its network.
  }
}
