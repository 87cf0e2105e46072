// Runs first in JupyterLite's page. Most web servers send only Last-Modified, and a browser then
// reuses the page and the files that it fetches for days, without asking.
(() => {
  const { edition } = document.currentScript.dataset;
  const root = new URL("..", location.href).href;
  const plainFetch = fetch;

  async function reloadIfOutdated() {
    const response = await plainFetch(`${root}edition.json`, { cache: "no-cache" });
    if ((await response.json()).edition === edition) return;
    // If a reload brought the old page again, as it can from a proxy, another would not help.
    if (performance.getEntriesByType("navigation")[0]?.type === "reload") return;
    location.reload();
    await new Promise(() => {}); // JupyterLite must not start meanwhile.
  }
  const checked = reloadIfOutdated().catch(() => {});

  window.fetch = async (resource, options) => {
    const url = typeof resource === "string" && new URL(resource, location.href);
    if (!url || !url.href.startsWith(root)) return plainFetch(resource, options);
    await checked;
    // The address gets past a proxy's cache, and tells the service worker that this page is new.
    url.searchParams.set("edition", edition);
    return plainFetch(url, { cache: "no-cache", ...options });
  };
})();
