// Ties what is shown to the input that made it. A result dims as soon as its input changes.

import { Latest } from "./api.js";
import { byId, refusal } from "./render.js";

export class Result {
  #latest = new Latest();

  /** @param {string} view The view whose form and note it uses. @param {HTMLElement | null} box */
  constructor(view, box = byId(`${view}-result`)) {
    this.view = view;
    this.box = box;
    this.note = byId(`${view}-note`);
  }

  /**
   * Gives the answer, or null if it was refused or is no longer wanted.
   * @param {string} name What to ask the server for.
   * @param {Record<string, string>} query
   * @param {number} pause
   * @param {(fix: string) => void} [correct] Without it, a refusal shows no notation.
   * @returns {Promise<any>}
   */
  async ask(name, query, pause, correct) {
    this.#mark(true, true);
    const answer = await this.#latest.ask(name, query, pause);
    if (!answer) return null;
    this.#mark(Boolean(answer.error), false);
    this.note.replaceChildren(...(answer.error ? refusal(answer.error, correct) : []));
    document.getElementById(`${this.view}-text`)?.setAttribute("aria-invalid", String(Boolean(answer.error)));
    if (answer.error) return null;
    if (this.box) this.box.hidden = false;
    return answer;
  }

  /** Drops the question in flight. @param {boolean} isStale Whether what is shown belongs to other input. */
  settle(isStale) {
    this.#latest.cancel();
    this.#mark(isStale, false);
  }

  /** @param {boolean} isStale @param {boolean} isBusy */
  #mark(isStale, isBusy) {
    this.box?.classList.toggle("stale", isStale);
    this.box?.setAttribute("aria-busy", String(isBusy));
  }
}
