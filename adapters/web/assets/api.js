// Asks the server, so that a slow answer never overwrites a newer one.

/** @typedef {{message: string, start?: number, end?: number, suggestions: string[]}} Refusal */

const BUSY_RETRIES = 3;
const BUSY_PAUSE_MS = 600;

/** @type {Record<string, string>} */
export const words = JSON.parse(document.getElementById("playground")?.dataset.words ?? "{}");

/** A series of questions of which only the latest matters. */
export class Latest {
  #controller = new AbortController();

  /** Makes the question in flight stale. */
  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }

  /**
   * Gives the server's JSON, which has `error` on a refusal, or null once the question is stale.
   * @param {string} view
   * @param {Record<string, string>} query
   * @param {number} pause Milliseconds to wait first, in case typing goes on.
   * @returns {Promise<any>}
   */
  async ask(view, query, pause = 0) {
    this.cancel();
    const { signal } = this.#controller;
    const url = `view/${view}?${new URLSearchParams({ ...query, lang: document.documentElement.lang })}`;
    for (let tries = 0; ; tries++) {
      await new Promise((resolve) => setTimeout(resolve, tries ? BUSY_PAUSE_MS : pause));
      try {
        const response = await fetch(url, { signal });
        const answer = await response.json();
        if (signal.aborted) return null;
        if (![429, 503].includes(response.status) || tries === BUSY_RETRIES) return answer;
      } catch {
        return signal.aborted ? null : { error: { message: words.offline, suggestions: [] } };
      }
    }
  }
}
