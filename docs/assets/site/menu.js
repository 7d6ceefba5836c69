// The menu, where the screen is too narrow to show it beside the page. Material opens it with a
// hidden checkbox and a label, which work without scripts but not from the keyboard.

import { all, element, one, words } from "./dom.js";

const checkbox = /** @type {HTMLInputElement} */ (one("#__drawer"));
const menu = one(".menu");
const label = one(".md-header [for=__drawer]");
const opener = element("button", { className: `${label.className} open-menu` }, ...label.children);
opener.ariaLabel = words.menu;
opener.setAttribute("aria-controls", menu.id);
label.replaceWith(opener);

/** @param {boolean} open */
function show(open) {
  checkbox.checked = open;
  opener.setAttribute("aria-expanded", String(open));
  for (const behind of all(".md-skip, .md-header, .md-sidebar--secondary, .md-content, .md-footer"))
    behind.inert = open;
  if (open) one("[aria-current]", menu).focus();
}

function close() {
  show(false);
  opener.focus({ preventScroll: true });
}

show(checkbox.checked);
opener.addEventListener("click", () => show(true));
checkbox.addEventListener("change", () => show(checkbox.checked));
one(".close-menu", menu).addEventListener("click", close);
for (const link of all("a", menu)) link.addEventListener("click", () => show(false));
const besidePage = matchMedia("(min-width: 76.25em)");
besidePage.addEventListener("change", () => show(false));
if (besidePage.matches) {
  const column = one(".md-sidebar--primary .md-sidebar__scrollwrap");
  column.scrollTop = one("[aria-current]", menu).offsetTop - column.clientHeight / 2;
}
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && checkbox.checked) close();
});
