// Asks the server, so that a slow answer never overwrites a newer one.

/** @typedef {{label: string, fields: string}} Fix */
/** @typedef {{message: string, echo?: string[] | null, example?: string | null, fixes: Fix[]}} Refusal */

const BUSY_RETRIES = 3;
const BUSY_PAUSE_MS = 600;
const PATIENCE_MS = 8000;

const { dataset } = /** @type {HTMLElement} */ (document.getElementById("playground"));
/** @type {Record<string, string>} The page's messages. */
export const words = JSON.parse(dataset.words ?? "{}");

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
    const [stale, late] = [this.#controller.signal, AbortSignal.timeout(PATIENCE_MS)];
    const url = `view/${view}?${new URLSearchParams({ ...query, lang: document.documentElement.lang })}`;
    for (let tries = 0; ; tries++) {
      await new Promise((resolve) => setTimeout(resolve, tries ? BUSY_PAUSE_MS : pause));
      try {
        const response = await fetch(url, { signal: AbortSignal.any([stale, late]) });
        const answer = await response.json();
        if (stale.aborted) return null;
        if (![429, 503].includes(response.status) || tries === BUSY_RETRIES) return answer;
      } catch {
        if (stale.aborted) return null;
        return { error: { message: late.aborted ? words["timed-out"] : words.offline, fixes: [] } };
      }
    }
  }
}
