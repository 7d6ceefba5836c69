// Shows where the reader is: the page's title in the header, and the section in its contents.

import { all, one } from "./dom.js";

const header = one(".md-header");
const title = one("article h1");
const contents = one(".md-sidebar--secondary");
const links = /** @type {HTMLAnchorElement[]} */ (all("a", contents));
const BELOW_HEADER = 40; // pixels, which take in a heading that a link has just led to

/** @param {HTMLAnchorElement} link */
function isReached(link) {
  const heading = document.getElementById(decodeURIComponent(link.hash.slice(1)));
  if (!heading?.offsetParent) return false;
  return heading.getBoundingClientRect().top < header.offsetHeight + BELOW_HEADER;
}

function show() {
  const titleIsGone = title.getBoundingClientRect().bottom < header.offsetHeight;
  const current = contents.offsetParent ? links.filter(isReached).at(-1) : undefined;
  one(".md-header__title").classList.toggle("md-header__title--active", titleIsGone);
  for (const link of links) link.classList.toggle("md-nav__link--active", link === current);
}

addEventListener("scroll", show, { passive: true });
addEventListener("load", show);
