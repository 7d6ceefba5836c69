// The few questions at the end of a chapter, with their score.

import { all, format, one, words } from "../site/dom.js";
import * as store from "../site/store.js";
import { Card } from "./card.js";
import { reopen } from "./progress.js";

const cards = all(".quiz .question").map((node) => new Card(node, `page/${node.dataset.id}`));
/** @param {string} mark */
const marked = (mark) => cards.filter(({ node }) => node.dataset.marked === mark);
const retry = one(".score button");
const show = () => Promise.all(cards.map((card) => card.show()));

one(".quiz").addEventListener("shown", () => {
  const right = marked("right").length;
  const wrong = marked("wrong").length;
  const looked = marked("looked").length;
  const score = format(words.score, { total: cards.length, done: right + wrong + looked, right });
  const caveat = looked ? format(words.score_looked, { looked }) : "";
  one(".score span").textContent = score + caveat;
  retry.hidden = wrong + looked === 0;
});

retry.addEventListener("click", async () => {
  const again = [...marked("wrong"), ...marked("looked")];
  // The key of a miss is on the screen until this moment.
  for (const card of marked("wrong")) card.keep({ looked: true, seen: Date.now() });
  for (const card of again) reopen(card.key);
  await show();
  again[0].focus();
});

store.subscribe(show);
show();
