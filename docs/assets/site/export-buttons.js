// Two buttons that take the reader's work out, since the browsers inside apps may not download.

import { copy } from "./copy.js";
import { button, element, words } from "./dom.js";

/** @param {() => string} exportWork gives the text of the file */
export function exportButtons(exportWork) {
  const download = button(words.export_work, () => {
    const file = new Blob([exportWork()], { type: "application/json" });
    const link = element("a", {
      href: URL.createObjectURL(file),
      download: "linreg-progress.json",
    });
    link.click();
  });
  const copyText = button(words.copy_work, () => copy(copyText, exportWork()));
  copyText.ariaLive = "polite";
  return [download, copyText];
}
