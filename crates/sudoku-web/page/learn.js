// Learn: its four topics.

import { tint } from "./board.js";
import { find, input, menu, offer } from "./dom.js";
import { listEngines, showModel } from "./engines.js";
import { view } from "./jobs.js";
import { keep, recall } from "./store.js";
import { stopWatching, watchQueens, watchSearch } from "./watch.js";

/**
 * @param {Start} start
 * @returns {Mode}
 */
export function learning({ methods, solvers }) {
  /** @type {Record<string, () => void>} */
  const topics = { search: watchSearch, queens: watchQueens, engines: () => listEngines(solvers), models: showModel };
  const refresh = () => {
    const topic = input("[name=topic]:checked").value;
    document.body.dataset.view = topic;
    keep("topic", topic);
    view.cancel();
    stopWatching();
    tint(() => false);
    topics[topic]();
  };
  offer(menu("#queens-method"), methods);
  if (recall("topic") in topics) input(`[name=topic][value=${recall("topic")}]`).checked = true;
  find("#learn").onsubmit = (event) => event.preventDefault();
  find("#learn").onchange = ({ target }) => {
    if (target instanceof Element && !target.closest(".reel")) refresh();
  };
  return { refresh, leave: stopWatching };
}
