// A folded box opens when a link leads to it, and for printing.

import { all, linkedPart } from "./dom.js";

function openLinkedBox() {
  const part = linkedPart();
  const box = part?.closest("details:not([open])");
  if (!box) return;
  box.setAttribute("open", "");
  part?.scrollIntoView();
}

openLinkedBox();
addEventListener("hashchange", openLinkedBox);
// A link to the address that is already showing changes no hash.
document.addEventListener("click", ({ target }) => {
  const link = /** @type {Element} */ (target).closest("a");
  if (link?.href === location.href) openLinkedBox();
});

addEventListener("beforeprint", () => {
  const folded = all("article details:not([open])");
  for (const box of folded) box.setAttribute("open", "");
  const foldAgain = () => {
    for (const box of folded) box.removeAttribute("open");
  };
  addEventListener("afterprint", foldAgain, { once: true });
});
