// What every page does: copying, the search, the menu, the language switch, and keyboard access
// to wide content.

import "./arrival.js";
import "./code-buttons.js";
import "./folds.js";
import "./language.js";
import "./menu.js";
import "./position.js";
import "./search-dialog.js";
import { all } from "./dom.js";

const overflow = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
  }
});
for (const node of all(".katex-display, table, pre > code")) overflow.observe(node);
