// Asks the browser to keep the course for use with no network, and not to delete the learner's work.
import { recall } from "../../../frontend/storage";
import type { PageData } from "./lesson";

let registered: Promise<unknown> | undefined;

/** It needs HTTPS or localhost, and some private windows refuse it. The pages work without it. */
export async function keepForOffline(root: string, page: PageData): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    registered ??= Promise.all([
      serviceWorker.register(`${root}offline.js`),
      registerLitesWorker(root),
    ]);
    const [registration] = await Promise.all([serviceWorker.ready, registered]);
    if (page.notebook.startsWith("teacher/")) registration.active?.postMessage("teacher");
  } catch {}
}

/** Unless JupyterLite finds its own worker, and a note of its version, it removes ours. */
async function registerLitesWorker(root: string): Promise<void> {
  const address = `${root}lite/service-worker.js?enableCache=false`;
  const response = await fetch(`${root}lite/jupyter-lite.json`, { cache: "no-cache" });
  const { appVersion } = (await response.json())["jupyter-config-data"];
  await navigator.serviceWorker.register(address);
  localStorage.setItem(`${address}-version`, appVersion);
}

/** Firefox puts this question to the learner, so it waits until there is work to lose. */
export function protectStorage(): void {
  if (!Object.keys(recall()).length) return;
  removeEventListener("click", protectStorage);
  void navigator.storage?.persist?.();
}
