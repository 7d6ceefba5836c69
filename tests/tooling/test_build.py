"""What stops the strict build, and when the cache may be believed."""

import re
import socket
import time
from urllib.request import urlopen

import pytest

from tooling.miniature import PAGE

# These must stay within their output.
BACKTICKS = '\n```python\nprint("`" * 3 + "\\n# No heading")\n```\n'


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("y = ax + b", r"y = \frak{a}{x", "index.md:5: KaTeX parse error"),
        ("The slope", "[The](gone.md) [slope](#lost)", "WARNING.*gone.md(.|\n)*WARNING.*#lost"),
        ("least_squares.scatter", "least_squares.gone", "index.md:20: docs/figures has no"),
        ("The slope", "Text.\n\n    print(1)\n\nThe slope", "index.md:5: this code is not run"),
    ],
)
def test_the_strict_build_stops(project, old, new, message):
    project.write("index", PAGE.replace(old, new))
    code, output = project.build()
    assert code != 0 and re.search(message, output)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- section: top\n  ask: [", "index.yml:3: bad YAML"),
        ("- ask: A\n  ask: B", "index.yml:2: bad YAML: `ask` is repeated"),
        ("- {section: top, ask: A, why: B, compute: 1 + 1, slip: []}", "unknown key `slip`"),
    ],
)
def test_bad_data_gets_one_line_that_names_the_file(project, text, message):
    (project.root / "docs/questions").mkdir()
    (project.root / "docs/questions/index.yml").write_text(text, "utf-8")
    code, output = project.build()
    (line,) = [line for line in output.splitlines() if "index.yml" in line]
    assert code != 0 and message in line and "Traceback" not in output


def test_update_the_build_and_the_tests_share_a_run_which_is_never_stale(project):
    log = project.root / "runs"
    spy = f"{PAGE}\n```python\nwith open({str(log)!r}, 'a') as log:\n    log.write('.')\n```\n"
    figure = project.root / "site/images/index/least_squares.scatter.svg"

    def ran_code(*command):
        log.write_bytes(b"")
        code, output = project.run(*command) if command else project.build()
        assert code == 0, output
        return bool(log.read_bytes())

    project.edit("docs/figures/least_squares.py", "from figures.common", "from .common")
    project.write("index", spy + BACKTICKS)
    assert ran_code("bookbuild", "update") and not ran_code()
    project.edit("docs/figures/common.py", "#1b5fa8", "#123456")
    project.edit("docs/ko/index.md", "The slope", "Our\nslope")
    assert not ran_code() and b"#123456" in figure.read_bytes()
    html = (project.root / "site/index.html").read_text("utf-8")
    assert "Our\nslope" in html and "```\n# No heading" in html
    assert not ran_code("pytest", "docs")

    project.write("index", spy.replace("1 + 1", "3 - 1"))
    assert ran_code("bookbuild", "update")

    (project.root / "src/extra-2.0.dist-info").mkdir()  # as if a package had been upgraded
    assert ran_code("bookbuild", "update")

    for entry in (project.root / ".cache/book").iterdir():
        if content := entry.read_bytes():
            entry.write_bytes(content[:30] + bytes([content[30] ^ 1]) + content[31:])
    assert ran_code("bookbuild", "update")

    project.break_linreg()
    code, output = project.build()
    assert code != 0 and "index.md:9: the output differs" in output


def test_an_editors_hidden_files_are_no_part_of_the_book(project):
    folders = ["docs/ko", "docs/en", "docs/data/interface", "docs/assets/site", "src/linreg"]
    for folder in [*folders, "src/bookbuild/browser"]:
        for ending in "md", "yml", "js", "py":
            (project.root / folder / f"._index.{ending}").write_bytes(b"\x00\x05\x16\x07\xff")
    (project.root / "docs/ko/.#index.md").symlink_to("someone@host.1234")
    for code, output in project.build(), project.run("pytest", "docs"):
        assert code == 0, output
    assert list((project.root / "site").rglob("._*")) == []


def wait_for(condition):
    deadline = time.monotonic() + 180  # a guard against hanging, not a speed test
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def test_serve_shows_a_draft_reports_a_failed_block_draws_the_figures_and_then_rests(project):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        host = f"127.0.0.1:{probe.getsockname()[1]}"
    log, gate = project.root / "serve.log", project.root / "gate"
    waits = f"import os, time\nwhile not os.path.exists({str(gate)!r}):\n    time.sleep(0.1)"
    project.write("index", f"{PAGE}\n```python\n{waits}\n```\n")
    project.break_linreg()

    def logged(text):
        return log.read_text("utf-8").count(text)

    def served(path):
        with urlopen(f"http://{host}/{path}") as response:
            return response.read()

    def watched_files():
        folders = [project.root / "docs", project.root / "src/linreg"]
        return {path: path.stat().st_mtime_ns for folder in folders for path in folder.rglob("*")}

    with log.open("wb") as output:
        server = project.start("mkdocs", "serve", "-a", host, output=output)
    try:
        wait_for(lambda: logged("Serving on"))
        assert b"slope 2.3" in served("en/")  # while the page's last block still waits
        gate.touch()
        wait_for(lambda: logged("index.md:9: the output differs"))
        wait_for(lambda: logged("Reloading browsers"))
        assert b"<path" in served("images/index/least_squares.scatter.svg")
        project.break_linreg(factor=1)
        edited = watched_files()
        wait_for(lambda: logged("Every block prints"))
        wait_for(lambda: logged("Reloading browsers") == logged("Detected file changes"))
        assert watched_files() == edited  # so nothing of its own sets off another build
    finally:
        server.terminate()
        server.wait()
