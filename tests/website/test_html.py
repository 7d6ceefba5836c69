"""The built pages, without a browser."""

import re
from functools import cache
from urllib.parse import parse_qs, urljoin, urlsplit
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from bookbuild.errors import BookError
from bookbuild.source.nodes import Block, Fence, Formula
from bookbuild.web.widgets import colab_address
from website.browsing import CHAPTERS, LABS, PAGES

every_page = pytest.mark.parametrize("url", [*PAGES, *LABS])


@cache
def parse(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


@every_page
def test_language_description_and_alternates(site, server, url):
    soup, korean = parse(site / url / "index.html"), url.removeprefix("en/")
    assert soup.html["lang"] == ("ko" if url == korean else "en")
    description = soup.select_one("meta[name=description]")["content"]
    assert bool(re.search("[가-힣]", description)) == (url == korean)
    if url in PAGES:
        assert description == PAGES[url].meta["description"]
    expected = {"ko": server[1] + korean, "en": f"{server[1]}en/{korean}"}
    for links in soup.select("link[hreflang]"), soup.select(".language-switch"):
        found = {link["hreflang"]: urljoin(server[1] + url, link["href"]) for link in links}
        assert found and found.items() <= expected.items()
    assert len(soup.select("link[hreflang]")) == 2


@every_page
def test_every_link_leads_somewhere(site, server, url):
    for tag in parse(site / url / "index.html").select("[href], [src]"):
        target = urljoin(server[1] + url, tag.get("href") or tag["src"])
        if not target.startswith(server[1]):
            assert target.startswith("https://" if tag.name == "a" else "data:")
            continue
        _, _, path, _, anchor = urlsplit(target.removeprefix(server[1]))
        file = site / path / "index.html" if (site / path).is_dir() else site / path
        assert file.is_file(), target
        assert not anchor or anchor in ids(file), target


@cache
def ids(path):
    return {tag["id"] for tag in parse(path).select("[id]")}


@pytest.mark.parametrize("url", PAGES)
def test_blocks_figures_and_formulas_are_all_rendered(site, url):
    article, page = parse(site / url / "index.html").article, PAGES[url]
    shown = [
        code.text.strip()
        for code in article.select(".highlight code")
        if not code.find_parent(class_=["doc", "exercise", "question"])
    ]
    fences = [*page.all(Fence), *(f for b in page.all(Block) for f in (b.code, b.output) if f)]
    assert shown == [fence.source.strip() for fence in sorted(fences, key=lambda f: f.start)]
    images = article.select("figure img[width][height]:not(.question *)")
    assert [image["alt"] for image in images] == [figure.alt for figure in page.figures]
    assert len(article.select(".katex")) >= len(page.all(Formula))
    prose = [text for text in article.strings if not text.find_parent(["code", "math"])]
    assert not re.findall(r"\$|⟦|\*\*|\{#|!!!|\?\?\?|\]\(", " ".join(prose))


@pytest.mark.parametrize("url", LABS)
def test_a_lab_is_a_rendered_notebook(site, url):
    article = parse(site / url / "index.html").article
    assert "cell_type" not in article.text and "def least_squares" not in article.text
    assert not article.select("script:not([type='application/json']), style")
    shown = {output.text.strip() for output in article.select(".output")}
    week = url.removesuffix("lab/")
    chapters = [page for path, page in PAGES.items() if path.startswith(week) and page.is_chapter]
    for page in chapters:
        end = next((h.start for h in page.headings if h.id == "exercises"), len(page.text))
        printed = {block.expected.strip() for block in page.blocks if block.start < end}
        assert printed - {""} <= shown
    assert chapters
    if "week5" in url:
        assert all(len(image["alt"]) > 20 for image in article.select("img")) and article.img


@pytest.mark.parametrize("url", [*CHAPTERS, *LABS])
def test_the_notebook_can_be_downloaded_or_opened(site, server, url):
    colab, download = parse(site / url / "index.html").select(".toolbar a")
    path = url.rstrip("/").replace("your-data", "homework") + ".ipynb"
    assert download["href"].startswith("../") and urljoin(url, download["href"]) == path
    assert (
        colab["href"]
        == f"https://colab.research.google.com/github/owner/name/blob/notebooks/{path}"
    )


def test_each_download_has_a_name_of_its_own(site):
    urls = [*CHAPTERS, *LABS]
    names = {parse(site / url / "index.html").select_one("a[download]")["download"] for url in urls}
    assert len(names) == len(urls) and all(name.endswith(".ipynb") for name in names)


def test_the_sitemap_lists_every_page(site, server):
    listed = [loc.text for loc in ElementTree.parse(site / "sitemap.xml").iterfind(".//{*}loc")]
    assert sorted(listed) == sorted(server[1] + url for url in [*PAGES, *LABS])


def test_no_colab_address_is_invented(monkeypatch):
    monkeypatch.delenv("BOOK_REPOSITORY", raising=False)
    assert colab_address("primer.ipynb") is None
    monkeypatch.setenv("BOOK_REPOSITORY", "https://example.org/a/b")
    with pytest.raises(BookError, match="owner/name"):
        colab_address("primer.ipynb")


@every_page
def test_a_page_links_to_reporting_a_mistake(site, server, url):
    link = urlsplit(parse(site / url / "index.html").select_one(".report a")["href"])
    assert link[:3] == ("https", "github.com", "/owner/name/issues/new")
    assert parse_qs(link.query)["body"][0].strip() == server[1] + url
