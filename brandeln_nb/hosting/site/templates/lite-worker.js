// Is added to JupyterLite's service worker, the one file that a browser always checks for changes.
// A cached page of the first release names no edition, and would run a new notebook on the old
// package. When such a page opens a notebook, this loads the current page in its place.
self.addEventListener("fetch", (event) => {
  const { scope } = self.registration;
  const { url } = event.request;
  if (!url.startsWith(`${scope}files/`) || !url.endsWith(".ipynb") || !event.clientId) return;
  // A download is not a script's request.
  if (event.request.mode !== "cors") return;

  async function replacePage() {
    const address = `${scope}lab/index.html?path=${url.slice(`${scope}files/`.length)}`;
    const page = await (await fetch(address, { cache: "reload" })).text();
    const client = await self.clients.get(event.clientId);
    if (client?.type === "window" && page.includes("brandeln-edition")) {
      await client.navigate(address);
    }
  }
  event.waitUntil(replacePage());
});
