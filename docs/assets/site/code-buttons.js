// The copy button on each block of code.

import { copy, editedCode } from "./copy.js";
import { all, element, one, words } from "./dom.js";

// A docstring's examples and a question's code are to be read. Pasted, they would not run.
const blocks = all("article .highlight:not(.no-copy, .doc *, .question *)");

for (const block of blocks) {
  const listing = one("pre", block);
  const button = element("button", { className: "copy-code", title: words.copy_code });
  button.ariaLabel = words.copy_code;
  button.ariaLive = "polite";
  button.onclick = () => {
    const code = editedCode.get(block)?.() ?? listing.querySelector("code")?.textContent ?? "";
    copy(button, code.trimEnd() || " "); // no text at all would mean a failed download
  };
  listing.prepend(button);
}
