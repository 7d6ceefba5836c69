// Notes the page and section that the reader is at, for the home page to offer.

import { all, pageData } from "../site/dom.js";
import * as store from "../site/store.js";

/** @type {string} */
const page = pageData("page-name");
let noted = "";

function notePlace() {
  const passed = all("article h2[id]").filter(
    (heading) => heading.offsetParent && heading.getBoundingClientRect().top < innerHeight / 3,
  );
  const section = passed.at(-1)?.id ?? "top";
  if (section === noted) return;
  noted = section;
  store.setBookmark("places", "last", { page, section });
}

function arrive() {
  noted = "";
  if (!document.hidden) notePlace();
}

addEventListener("scroll", notePlace, { passive: true });
addEventListener("pageshow", arrive);
document.addEventListener("visibilitychange", arrive);
arrive();
