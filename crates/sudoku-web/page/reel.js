// Play, pause, step and speed, for anything that has frames.

import { findAs } from "./dom.js";
import { complain } from "./jobs.js";

export class Reel {
  #root;
  #toggle;
  #slider;
  #speed;
  /** @type {{ length: number, show: (index: number) => void | Promise<void> } | undefined} */
  #film;
  /** Between frames while it plays. */
  #position = 0;
  #shown = -1;
  #isDrawing = false;
  #animation = 0;

  /**
   * @param {HTMLElement} root
   * @param {number} speed In frames a second.
   */
  constructor(root, speed) {
    root.append(findAs("#reel", HTMLTemplateElement).content.cloneNode(true));
    const control = (/** @type {string} */ name) => findAs(`.${name}`, HTMLButtonElement, root);
    this.#root = root;
    this.#toggle = control("toggle");
    this.#slider = findAs("input", HTMLInputElement, root);
    this.#speed = findAs("select", HTMLSelectElement, root);
    this.#speed.value = String(speed);
    this.#toggle.onclick = () => (this.#animation ? this.pause() : this.#play());
    control("back").onclick = () => this.#jump(Math.floor(this.#position) - 1);
    control("step").onclick = () => this.#jump(Math.floor(this.#position) + 1);
    this.#slider.oninput = () => this.#jump(this.#slider.valueAsNumber);
    this.unload();
  }

  /**
   * @param {number} length
   * @param {(index: number) => void | Promise<void>} show
   */
  load(length, show) {
    [this.#film, this.#shown, this.#root.hidden] = [{ length, show }, -1, false];
    this.#slider.max = String(length - 1);
    this.#jump(0);
  }

  unload() {
    this.pause();
    [this.#film, this.#root.hidden] = [undefined, true];
  }

  pause() {
    cancelAnimationFrame(this.#animation);
    this.#setPlaying(0);
  }

  #play() {
    const last = (this.#film?.length ?? 0) - 1;
    if (this.#position >= last) this.#seek(0);
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      // A hidden tab gets no ticks, and should not leap ahead when it is back.
      this.#seek(this.#position + (Math.min(now - before, 250) / 1000) * Number(this.#speed.value));
      before = now;
      if (this.#position >= last) this.pause();
      else this.#animation = requestAnimationFrame(tick);
    };
    this.#setPlaying(requestAnimationFrame(tick));
  }

  /** @param {number} animation */
  #setPlaying(animation) {
    this.#animation = animation;
    this.#toggle.textContent = animation ? "Pause" : "Play";
    // A screen reader could not keep up.
    this.#root.parentElement?.querySelector(".note")?.setAttribute("aria-live", animation ? "off" : "polite");
  }

  /** @param {number} index */
  #jump(index) {
    this.pause();
    this.#seek(index);
  }

  /** @param {number} position */
  #seek(position) {
    this.#position = Math.max(0, Math.min(position, (this.#film?.length ?? 1) - 1));
    this.#slider.valueAsNumber = Math.floor(this.#position);
    this.#draw();
  }

  /** Frames that pass while one is drawn are skipped. */
  async #draw() {
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    try {
      while (this.#film && this.#shown !== Math.floor(this.#position)) {
        await this.#film.show((this.#shown = Math.floor(this.#position)));
      }
    } catch (error) {
      // A frame is cancelled when its film is replaced.
      if (!(error instanceof DOMException && error.name === "AbortError")) {
        this.pause();
        complain(error);
      }
    }
    this.#isDrawing = false;
    if (this.#film && this.#shown < 0) this.#draw();
  }
}
