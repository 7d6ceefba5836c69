// The drills. A visit goes on with the numbers in hand, or else starts on new ones.

import { all, one, words } from "../site/dom.js";
import * as store from "../site/store.js";
import { askFirst } from "../site/taps.js";
import { entries, itemOf } from "./bank.js";
import { restorePlace } from "./scroll.js";
import { Slot } from "./slot.js";

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
// A reload, Back and the language switch all belong to the same visit.
const sameVisit = arrival?.type !== "navigate" || document.referrer.endsWith("/review/");

/**
 * @param {HTMLDetailsElement} drill
 * @param {import("./bank.js").Entry} entry
 */
function setUp(drill, entry) {
  const slot = new Slot(one(".slot", drill), "drill");
  const variants = Array.from({ length: entry.variants }, (_, number) => itemOf(entry, number));
  const inHand = () => store.get("rounds", entry.id)?.items.find((item) => variants.includes(item));
  /** @param {string} [item] */
  const attemptOn = (item) => store.get("attempts", `drill/${item}`);
  /** @param {string} item */
  const roundOf = (item) => ({ scope: "", items: [item], position: 0 });

  function showAnother() {
    const last = variants.indexOf(slot.item || inHand() || itemOf(entry));
    const inTurn = [...variants.slice(last + 1), ...variants.slice(0, last + 1)];
    const item = inTurn.find((variant) => !attemptOn(variant)) ?? inTurn[0];
    store.setBookmark("rounds", entry.id, roundOf(item));
    return slot.show(item);
  }

  async function renew() {
    store.remove("attempts", `drill/${slot.item}`);
    await showAnother();
    slot.card?.focus();
  }

  drill.addEventListener("attempt", () => {
    store.set("rounds", entry.id, roundOf(slot.item));
    // Work on new numbers frees those that are finished, so that they can come round again.
    for (const item of variants) {
      const { done, counted } = attemptOn(item) ?? {};
      if (item !== slot.item && (done || counted)) store.remove("attempts", `drill/${item}`);
    }
  });
  drill.addEventListener("toggle", () => {
    if (drill.open && !slot.item) showAnother();
  });
  one(".another", drill).addEventListener("click", () => {
    const unchecked = slot.card?.answered && !slot.card.revealed;
    if (unchecked) askFirst([words.fresh_sure], words.fresh, renew);
    else renew();
  });
  store.subscribe(() => slot.card?.show());

  const item = inHand();
  const attempt = attemptOn(item);
  if (item && attempt && (!attempt.done || sameVisit)) slot.show(item).then(restorePlace);
  else if (drill.open) showAnother();
  const openIfLinked = () => {
    drill.open ||= location.hash === `#${one("h3", drill).id}`;
  };
  drill.open ||= Boolean(slot.item);
  addEventListener("hashchange", openIfLinked);
  openIfLinked();
}

for (const drill of /** @type {HTMLDetailsElement[]} */ (all(".drill"))) {
  const entry = entries.find(({ id }) => id === drill.dataset.drill);
  if (entry) setUp(drill, entry);
}
