// What every page does: copying, the search, the menu, the language switch, and keyboard access
// to wide content.

import "./copy.js";
import "./language.js";
import "./menu.js";
import "./search-dialog.js";
import { all } from "./dom.js";

const overflow = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
  }
});
addEventListener("load", () => {
  for (const node of all(".katex-display, .md-typeset__scrollwrap, table, pre > code"))
    overflow.observe(node);
});

// A stray letter must not be one of Material's shortcuts, such as "n" for the next page.
document.addEventListener("keydown", (event) => {
  const isCharacter = event.key?.length === 1;
  if (isCharacter) event.stopPropagation();
});

// Material takes each hreflang link for the root of another site: it asks there for a sitemap,
// which is not found, and redirects clicks. It looks once, before the load event.
const alternates = all("link[rel=alternate]");
for (const link of alternates) link.remove();
addEventListener("load", () => document.head.append(...alternates));
