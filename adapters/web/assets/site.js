// The language and theme switches and the share button. Choices live in the URL, and nowhere else.

const root = document.documentElement;

/** @param {string} name @param {string} value @returns {URL} */
function hereWith(name, value) {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  return url;
}

document.getElementById("language")?.addEventListener("change", (event) => {
  location.assign(hereWith("lang", /** @type {HTMLSelectElement} */ (event.target).value));
});

document.getElementById("theme")?.addEventListener("click", () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  history.replaceState(null, "", hereWith("theme", root.dataset.theme));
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
