// The language and theme switches, and the share button.
//
// The choices are in the URL, so that links carry them. The tab remembers the latest too, because
// Back leads to addresses from before they were made.

const root = document.documentElement;
const language = /** @type {HTMLSelectElement} */ (document.getElementById("language"));

/** @param {string} name @param {string} value */
function choose(name, value) {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  history.replaceState(history.state, "", url);
  if (name === "theme") root.dataset.theme = value;
  remembered()?.setItem(name, value);
  if (name === "lang" && value !== root.lang) location.reload();
}

/** A browser may forbid storage. */
function remembered() {
  try {
    return sessionStorage;
  } catch {
    return null;
  }
}

/** @param {boolean} isReturn Whether Back or Forward led here, and not a link. */
function settle(isReturn) {
  // The browser puts back what was last typed, which may not be what the page shows.
  for (const form of document.querySelectorAll("form[data-fixed]")) /** @type {HTMLFormElement} */ (form).reset();
  language.value = root.lang;
  for (const name of ["theme", "lang"]) {
    const linked = new URLSearchParams(location.search).get(name);
    const latest = remembered()?.getItem(name);
    if (isReturn && latest) choose(name, latest);
    else if (linked) remembered()?.setItem(name, name === "lang" ? root.lang : linked);
  }
}

addEventListener("pageshow", (event) => {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  setTimeout(() => settle(event.persisted || visit?.type === "back_forward"));
});
addEventListener("popstate", () => settle(true));
language.addEventListener("change", () => choose("lang", language.value));

document.getElementById("theme")?.addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  choose("theme", (root.dataset.theme ?? system) === "dark" ? "light" : "dark");
});

// Links to our other pages carry the choices along.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.origin !== location.origin || link.hash) return;
  const url = new URL(link.href);
  for (const name of ["lang", "theme"]) {
    const value = new URLSearchParams(location.search).get(name);
    if (value) url.searchParams.set(name, value);
  }
  link.href = url.href;
});

const share = document.getElementById("share");
const shareLabel = share?.textContent ?? "";
share?.addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(location.href);
    share.textContent = share.dataset.done ?? "";
    setTimeout(() => (share.textContent = shareLabel), 2000);
  } catch {
    // There is no clipboard over plain HTTP.
    prompt(shareLabel, location.href);
  }
});
