// Keeps a whole build for offline play.
//
// Files are stored under keys that depend on their content, in one cache for all builds. So an
// update fetches only what changed, an interrupted one resumes, and a page that is still open
// goes on receiving the files of its own build.
"use strict";

const SCOPE = self.registration.scope;
const CACHE = `freecell ${SCOPE}`;
const PAGE = "index.html";

const isAsset = (name) => name.startsWith(BUILD.assets);
const keyOf = (name) => SCOPE + name + (isAsset(name) ? "" : `?build=${BUILD.id}`);

// The language whose messages are in this file, if any, whichever build it is from.
const languageOf = (address) => /\/language-([\w-]+)-\w+\.json$/.exec(address)?.[1];

async function fetchChecked(name) {
  const url = SCOPE + name;
  const { integrity, type } = BUILD.files[name];
  let response;
  if (name === PAGE) {
    // Some hosts minify the HTML they serve or add to it, so the page is known by what it holds.
    response = await fetch(url, { cache: "reload" });
    const text = await response.clone().text();
    if (!response.ok || !text.includes(BUILD.id) || !text.includes(BUILD.endOfPage)) {
      throw new Error(`${url} is not the page of build ${BUILD.id}`);
    }
  } else {
    response = await fetch(url, { integrity, cache: "force-cache" }).catch(() =>
      fetch(url, { integrity, cache: "reload" }),
    );
  }
  const isPacked = name.endsWith(BUILD.packedExtension);
  const isAsWanted = response.headers.get("Content-Type") === type && !response.redirected;
  if (isAsWanted && !isPacked) return response;
  // The host's other headers, such as its security policy, must outlast the first visit.
  const headers = new Headers(response.headers);
  headers.set("Content-Type", type);
  for (const ofTheTransfer of ["Content-Encoding", "Content-Length"]) headers.delete(ofTheTransfer);
  if (isPacked) {
    // Unpacked once here, so that no later start pays for it.
    response = new Response(new self["xz-decompress"].XzReadableStream(response.body));
    headers.set(BUILD.unpackedHeader, "true");
  }
  return new Response(await response.blob(), { headers });
}

// Of the languages, only those are stored that a page has used.
async function storeBuild(pageLanguage) {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map((request) => request.url));
  const used = new Set([pageLanguage, ...[...stored].map(languageOf)]);
  const isWanted = (name) => !languageOf(name) || used.has(languageOf(name));
  const missing = Object.keys(BUILD.files).filter((name) => isWanted(name) && !stored.has(keyOf(name)));
  const results = await Promise.allSettled(
    missing.map(async (name) => cache.put(keyOf(name), await fetchChecked(name))),
  );
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}

// Only safe when the one open page is of this build, and no newer build is arriving. What was
// stored after this build's page is the start of a newer build, and is kept for its next attempt.
async function removeOlderBuilds() {
  const cache = await caches.open(CACHE);
  const stored = (await cache.keys()).map((request) => request.url);
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const pages = windows.filter((client) => client.url.startsWith(SCOPE));
  if (pages.length > 1 || registration.installing || registration.waiting) return;
  const wanted = new Set(Object.keys(BUILD.files).map(keyOf));
  const older = stored.slice(0, stored.indexOf(keyOf(PAGE)) + 1);
  await Promise.all(older.filter((url) => !wanted.has(url)).map((url) => cache.delete(url)));
}

async function answer(request, name) {
  const lookup = caches.match(keyOf(name), { cacheName: CACHE, ignoreVary: true });
  return (await lookup.catch(() => undefined)) ?? fetch(request);
}

// Taking over at once disturbs no open page, and lets a mere reload bring the new build.
addEventListener("install", (event) => event.waitUntil(storeBuild().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const name = url.slice(SCOPE.length) || PAGE;
  if (isAsset(name) || Object.hasOwn(BUILD.files, name)) {
    event.respondWith(answer(event.request, name));
  }
});

// A page asks whether it can be played offline. The browser may have evicted files since the
// install, so they are checked, and fetched again if need be, before it is told so.
addEventListener("message", (event) => {
  async function confirm() {
    await storeBuild(event.data.language);
    if (event.data.pageBuild === BUILD.id) await removeOlderBuilds();
    event.source.postMessage({ storedBuild: BUILD.id });
  }
  event.waitUntil(confirm().catch((error) => console.warn("Not ready for offline play:", error)));
});
