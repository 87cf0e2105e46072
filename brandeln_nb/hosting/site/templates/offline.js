// The site's service worker. It keeps one whole edition, for when there is no network.
// The build puts FILES above these lines.
const { edition, learner, teacher } = FILES;
const ROOT = registration.scope;
const CACHE = `brandeln ${ROOT} ${edition}`;
// A failing network often hangs instead of refusing.
const PATIENCE_MS = 2000;
const SILENCE_MS = 30000;
let silentUntil = 0;

/** The name of such a file holds a hash of its content, so a copy is never out of date. */
const isHashed = (path) => /^(assets|pictures)\//.test(path);

async function keep(paths) {
  const cache = await caches.open(CACHE);
  const add = async (path) => {
    if (await cache.match(path)) return;
    const copy = isHashed(path) && (await caches.match(path));
    const response = copy || (await fetch(path, { cache: isHashed(path) ? "default" : "no-cache" }));
    if (!response.ok) throw new Error(`${response.status} ${path}`);
    // Some servers redirect to an address without ".html", and a browser would refuse that answer.
    await cache.put(path, new Response(await response.blob(), response));
  };
  await Promise.all(paths.map(add));
}

async function dropOtherEditions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`brandeln ${ROOT} `) && name !== CACHE) await caches.delete(name);
  }
}

/** A page comes from the server if that answers, so that a new edition shows at once. */
async function respond(request, path) {
  const copy = await caches.match(path, { cacheName: CACHE });
  if (copy && (isHashed(path) || Date.now() < silentUntil)) return copy;
  const fresh = fetch(request, isHashed(path) ? {} : { cache: "no-cache" });
  if (!copy) return fresh;
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "silent"));
  const response = await Promise.race([fresh.catch(() => null), silence]);
  if (response === "silent") silentUntil = Date.now() + SILENCE_MS;
  return response?.status < 500 ? response : copy;
}

oninstall = (event) => event.waitUntil(keep(learner).then(() => skipWaiting()));
onactivate = (event) => event.waitUntil(dropOtherEditions().then(() => clients.claim()));
// Only a teacher's page sends a message.
onmessage = (event) => event.waitUntil(keep(teacher));
onfetch = (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/s, "").replace(/[/]$/, "/index.html");
  const path = address.slice(ROOT.length);
  const isOurs = address.startsWith(ROOT) && (learner.includes(path) || teacher.includes(path));
  if (isOurs && request.method === "GET") event.respondWith(respond(request, path));
};
