"""The explorers show the right numbers, and their controls work by touch, mouse and keyboard."""

import re
import time
from functools import cache, partial
from itertools import product

import numpy as np
import pytest
from numpy.polynomial import Polynomial
from playwright.sync_api import expect
from scipy.stats import binom, linregress, t
from sklearn.linear_model import Ridge

import linreg
from figures.common import X2, X, Y
from pages.lessons import block_with, definitions
from website.browsing import FOLDERS, PHONE, Reader, returning_reader, sampled

HOMES = {
    "squares": "week4/mean-squared-error/",
    "descent": "week4/gradient-descent/",
    "plane": "week5/multiple-regression/",
    "degree": "overfitting/",
    "sampling": "uncertainty/",
}
DESKTOP = {"width": 1280, "height": 720}
STANDARDISED = (X - X.mean()) / X.std()

each_language = pytest.mark.parametrize("folder", sampled(FOLDERS, ""))
each_explorer = pytest.mark.parametrize("name", sampled(HOMES, "descent"))


def open_explorer(visit, name, folder="en/", **options):
    """With reduced motion, Play goes straight to the end."""
    return visit(folder + HOMES[name], **{"reduced_motion": "reduce"} | options)


@pytest.fixture
def explore(visit):
    """Opens an explorer's page afresh."""
    return partial(open_explorer, visit)


@pytest.fixture(scope="module")
def regular(browser, site, server):
    """A reader who keeps each explorer's page open, and a way to that page."""
    reader = Reader(browser, server[1])
    yield reader, cache(partial(open_explorer, reader.visit))
    reader.close()


@pytest.fixture
def reuse(regular):
    """Presses Reset on a page that is already open, for tests that only work the controls."""
    reader, page_of = regular

    def reset(name, folder="en/"):
        page = page_of(name, folder)
        page.press(".stage [name=reset]", "Enter")
        return page

    reader.problems.clear()
    yield reset
    assert not reader.problems


def numbers(page, selector=".readout"):
    text = page.inner_text(selector).replace("−", "-")
    return [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?(?:e\+\d+)?", text)]


def shown(values, digits=2):
    return pytest.approx(list(values), abs=0.51 * 10**-digits)


def box(page, name):
    return page.locator(f'[name="{name} typed"]')


def enter(page, **values):
    """Type each value into its number box, key by key."""
    for name, value in values.items():
        box(page, name).click(click_count=3)
        page.keyboard.press("Backspace")
        page.keyboard.type(f"{value}\n")


def press(page, *names):
    for name in names:
        page.tap(f".stage [name={name}]")


def swipe(page, start, end):
    session = page.context.new_cdp_session(page)
    for step, (x, y) in enumerate(np.linspace(start, end, 8)):
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    # Lifting a second later, so that the page is not flung.
    end = {"type": "touchEnd", "touchPoints": [], "timestamp": time.time() + 1}
    session.send("Input.dispatchTouchEvent", end)


def scroll_from(page, start, by):
    top = page.evaluate("scrollY")
    swipe(page, start, start + np.array(by))
    page.wait_for_function("top => scrollY !== top", arg=top)


def centre(locator):
    locator.evaluate("node => node.scrollIntoView({block: 'center'})")
    area = locator.bounding_box()
    return np.array([area["x"] + area["width"] / 2, area["y"] + area["height"] / 2])


def state(page):
    """Every input, the readout and the pictures."""
    return page.evaluate(
        """[...document.querySelectorAll('.stage :is(input, .readout, svg[role])')].map(
            node => node.type === 'checkbox' ? node.checked : node.value ?? node.innerHTML)"""
    )


def unfold(page):
    for summary in page.locator(".stage summary").all():
        summary.click()


def disturb(page):
    """Move every control with the keyboard, then press the first button."""
    unfold(page)
    for control in page.locator(".stage :is([type=range], [type=checkbox])").all():
        before = state(page)
        control.press("Space" if control.get_attribute("type") == "checkbox" else "ArrowRight")
        assert state(page) != before
    page.locator(".stage button").first.press("Enter")


# What holds for all of them


@each_explorer
def test_reset_brings_back_the_opening_state(explore, name):
    page = explore(name)
    opening = state(page)
    disturb(page)
    press(page, "reset")
    assert state(page) == opening


@each_explorer
@pytest.mark.parametrize("cached", [False, True])
def test_after_back_the_controls_and_the_numbers_agree(browser, site, server, name, cached):
    with returning_reader(browser, server[1], cached) as reader:
        page = reader.visit(HOMES[name])
        opening = state(page)
        disturb(page)
        left = state(page)
        page.evaluate("window.sameDocument = true")
        page.goto("reference/about/")
        page.go_back(wait_until="commit" if cached else "load")
        page.wait_for_timeout(300)  # the browser refills forms after the load
        assert page.evaluate("'sameDocument' in window") == cached
        assert state(page) == (left if cached else opening)


@each_explorer
def test_no_setting_breaks_a_picture(reuse, name):
    page = reuse(name)
    unfold(page)
    for key in "Home", "End":
        for track in page.locator(".stage [type=range]").all():
            track.press(key)
        for button in page.locator(".stage button:not([name=reset])").all():
            button.click()
            assert not re.search("NaN|Infinity|undefined", page.inner_html(".stage"))


@each_language
@each_explorer
def test_controls_are_named_and_fit_a_phone(explore, name, folder):
    page = explore(name, folder, viewport={"width": 320, "height": 640})
    unfold(page)
    stage = page.locator(".stage")
    for role in "slider", "spinbutton", "switch", "button", "img":
        named = stage.get_by_role(role, name=re.compile(r"^(?!undefined)\S"))
        assert named.count() == stage.get_by_role(role).count()
    assert stage.get_by_role("status").inner_text()
    for control in stage.locator("button, label, [type=range], table").all():
        area = control.bounding_box()
        assert area["height"] >= 24 and 0 <= area["x"] <= 320 - area["width"]


@each_language
@each_explorer
def test_a_desktop_shows_pictures_and_controls_together(explore, name, folder):
    page = explore(name, folder, viewport=DESKTOP)
    pictures, controls = (part.bounding_box() for part in page.locator(".stage > div").all())
    assert pictures["x"] + pictures["width"] <= controls["x"]
    room = DESKTOP["height"] - page.locator(".md-header").bounding_box()["height"]
    assert page.locator(".stage").bounding_box()["height"] < room


@each_explorer
def test_a_wide_screen_goes_to_the_plots_and_not_to_their_lettering(explore, name):
    page = explore(name, viewport={"width": 1440, "height": 900})
    pictures = page.locator(".pictures").bounding_box()
    assert pictures["width"] > 650 and pictures["height"] > 600
    assert page.locator(".stage text").first.bounding_box()["height"] < 20
    assert page.evaluate("document.documentElement.scrollWidth") <= 1440


def test_the_contents_hide_behind_an_explorer_until_the_keyboard_is_in_them(explore):
    page = explore("descent", viewport=DESKTOP)
    link = page.locator(".md-sidebar--secondary a").nth(3)
    is_in_front = """link => {
        const {x, y} = link.getBoundingClientRect();
        return link.contains(document.elementFromPoint(x + 5, y + 5));
    }"""
    contents = page.locator(".md-sidebar--secondary")
    expect(contents).to_have_css("opacity", "1")
    page.locator(".explorer").evaluate("box => scrollBy(0, box.getBoundingClientRect().top - 200)")
    expect(contents).to_have_css("opacity", "0")  # their top would show above the box
    centre(page.locator(".stage"))
    assert not link.evaluate(is_in_front)
    page.keyboard.press("Tab")
    link.evaluate("link => link.focus({preventScroll: true})")
    assert link.evaluate(is_in_front)
    expect(contents).to_have_css("opacity", "1")


@each_explorer
def test_turning_the_phone_redraws_the_pictures_and_keeps_the_state(explore, name):
    page = explore(name)
    disturb(page)
    upright, readout = state(page), numbers(page)
    picture = page.locator(".pictures > svg").first
    units = picture.get_attribute("viewBox")
    page.set_viewport_size({"width": 740, "height": 360})
    expect(picture).not_to_have_attribute("viewBox", units)
    assert numbers(page) == readout
    page.set_viewport_size(PHONE)
    expect(picture).to_have_attribute("viewBox", units)
    assert state(page) == upright


def test_a_number_box_ends_on_an_allowed_value(reuse):
    page = reuse("degree")
    for typed, kept in (7, 7), (999, 10), (-3, 1), (2.6, 3), ("", 5), ("e", 5):
        page.fill("[name=degree]", str(kept))
        expected = state(page)
        page.fill("[name=degree]", "5")
        enter(page, degree=typed)
        box(page, "degree").blur()
        assert state(page) == expected, typed


def test_a_finger_that_scrolls_from_a_slider_changes_nothing(explore):
    page = explore("descent", is_mobile=True)
    press(page, "step")  # any change of a slider would also undo this step
    before, track = state(page), page.locator("[name=rate]")
    for by in [0, -120], [0, 120], [50, -120]:
        scroll_from(page, centre(track), by)
        assert state(page) == before, by
    track.press("ArrowRight")
    assert box(page, "rate").input_value() == "0.031"


def test_a_finger_slides_and_taps_a_slider(explore):
    page = explore("degree", is_mobile=True)
    middle = centre(page.locator("[name=degree]"))
    page.evaluate(
        """() => addEventListener('touchmove', () => {
            window.midway = document.querySelector('[name="degree typed"]').value;
        })"""
    )
    swipe(page, middle - [140, 0], middle + np.array([150, 20]))
    assert box(page, "degree").input_value() == "10" and int(page.evaluate("midway")) > 1
    page.touchscreen.tap(*middle - [15, 0])
    assert box(page, "degree").input_value() == page.input_value("[name=degree]") == "5"


@each_explorer
def test_a_static_figure_stands_in_without_javascript(explore, name):
    assert explore(name, java_script_enabled=False).is_visible(".explorer figure img")
    page = explore(name)
    assert not page.is_visible(".explorer figure img")
    paint = "line => [getComputedStyle(line).fill, getComputedStyle(line).stroke === 'none']"
    assert page.locator(".stage polyline").first.evaluate(paint) == ["none", False]


def test_two_explorers_share_a_page(explore):
    page = explore("degree")
    before = state(page)
    page.evaluate(
        """async () => {
            const second = '<div class="explorer explorer-sampling"><figure></figure></div>';
            document.querySelector('.explorer').insertAdjacentHTML('afterend', second);
            await import('/book/assets/explorers/sampling.js');
        }"""
    )
    press(page, "draw_many")
    assert numbers(page, ".explorer-sampling .readout")[3] == 140
    assert state(page)[: len(before)] == before


def test_other_pages_load_no_explorer(visit):
    def scripts(url):
        return visit(url).evaluate(
            "fetch(document.querySelector('script[type=module]').src).then((r) => r.text())"
        )

    assert "explorer-data" in scripts("week4/gradient-descent/")
    assert "explorer-data" not in scripts("week3/numpy/")


# Squares


@each_language
def test_squares(explore, folder):
    page = explore("squares", folder)
    assert numbers(page) == [44, 4, 11]
    page.press("[name=slope]", "ArrowLeft")
    predicted = linreg.Model([2.9], 76).predict(X)
    table = np.column_stack([Y, predicted, Y - predicted, (Y - predicted) ** 2])
    assert numbers(page, ".stage tbody") == shown(table.ravel())
    assert "y − ŷ" in page.inner_text(".stage thead")
    square = page.locator(".stage polygon").nth(1)
    width, height = square.evaluate("s => [s.getBBox().width, s.getBBox().height]")
    assert width == pytest.approx(height, abs=0.2)


def test_the_best_line_of_a_dragged_point_can_be_nudged(reuse):
    page = reuse("squares")
    start = centre(page.locator(".handle").nth(3))
    swipe(page, start, start + np.array([0, 190]))
    y = numbers(page, ".stage tbody")[::4]
    assert y == [*Y[:3], 70]
    press(page, "best_line")
    best = linreg.least_squares(X, y)
    assert numbers(page)[-1:] == shown([linreg.mse(y, best.predict(X))])
    page.press("[name=slope]", "ArrowRight")
    assert 0 < float(box(page, "slope").input_value()) - best.weights[0] < 0.16


def line_of(page):
    return [float(box(page, name).input_value()) for name in ("slope", "intercept")]


def test_a_knob_turns_the_line_about_the_other_knob(reuse):
    page = reuse("squares")
    left, right = page.locator(".knob").all()
    start = centre(right)
    pivot, knob = left.bounding_box(), right.bounding_box()
    swipe(page, start, start + np.array([0, 60]))
    assert left.bounding_box() == pytest.approx(pivot, abs=1)
    assert right.bounding_box()["y"] == pytest.approx(knob["y"] + 60, abs=1)
    a, b = line_of(page)
    assert a < 2 and numbers(page)[-1:] == shown([linreg.mse(Y, a * X + b)])


def test_the_sliders_reach_every_best_line(reuse):
    page = reuse("squares")
    for y in product([70, 100], repeat=4):
        on_tracks = page.evaluate(
            """scores => {
                const named = name => document.querySelector(`[name="${name}"]`);
                for (const [i, score] of scores.entries()) {
                    named(`student ${'ABCD'[i]}`).value = score;
                    named(`student ${'ABCD'[i]}`).dispatchEvent(new Event('input'));
                }
                named('best_line').click();
                return [named('slope').valueAsNumber, named('intercept').valueAsNumber];
            }""",
            y,
        )
        best = linreg.least_squares(X, y)
        assert on_tracks == shown([best.weights[0], best.bias], 1)


# The home page


@each_language
def test_the_home_page_opens_on_a_line_to_drag(visit, folder):
    page = visit(folder)
    expect(page.locator(".stage")).to_be_in_viewport(ratio=1)
    a, b = line_of(page)
    assert numbers(page)[2:] == [linreg.mse(Y, a * X + b), 8.3]
    grip = page.locator(".grip").bounding_box()
    middle = np.array([grip["x"] + grip["width"] / 2, grip["y"] + grip["height"] / 2])
    swipe(page, middle, middle - [0, 20])
    assert line_of(page)[0] == a and line_of(page)[1] > b + 2
    assert page.evaluate("scrollY") == 0 and not page.is_visible(".readout .arrived")
    press(page, "best_line")
    assert line_of(page) == [2.3, 79] and page.is_visible(".readout .arrived")


@each_language
@pytest.mark.parametrize("viewport", [PHONE, DESKTOP])
def test_nothing_on_the_home_page_moves_when_the_script_arrives(visit, folder, viewport):
    page = visit(folder, viewport=viewport)
    parts = page.locator("h1, .explorer, .ways").all()
    with_script = [part.bounding_box() for part in parts]
    page.goto("assets/icon.svg")  # a page that is open may miss a new route
    page.route("**/assets/**/*.js*", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(f"./{folder}")
    expect(page.locator(".hero img")).to_be_visible()
    assert [part.bounding_box() for part in parts] == with_script


# Descent


@each_language
def test_descent_steps_and_arrives(reuse, folder):
    page = reuse("descent", folder)
    for x, rate in (X, 0.03), (X, 0.0324), (STANDARDISED, 0.9):
        page.set_checked("[name=standardise]", x is not X)
        enter(page, rate=rate)
        assert numbers(page, ".limit") == shown([linreg.max_learning_rate(x)], 4)
        run = linreg.gradient_descent(x, Y, rate, 9000).history
        for name in "step", "step", "play":
            press(page, name)
            k = int(numbers(page)[0])
            assert numbers(page) == shown([k, *run.weights[k], run.bias[k], run.loss[k]])
        assert numbers(page)[-1] == 8.3 and page.inner_text(".readout .arrived")


def test_descent_opens_on_the_path_that_it_will_take(explore):
    page = explore("descent")
    ahead = page.get_attribute("[data-name=contours] polyline.ahead", "points").split()
    assert len(ahead) == 51
    press(page, "step", "step")
    made = page.get_attribute("[data-name=contours] polyline.miss:not(.ahead)", "points").split()
    assert made == ahead[:3]


def test_descent_plays_pauses_and_goes_back_to_a_chosen_start(explore):
    page = explore("descent", reduced_motion="no-preference")
    enter(page, start_a=3, start_b=76, rate=0.01)
    press(page, "step")
    (da,), db = linreg.gradient(linreg.Model([3], 76), X, Y)
    assert numbers(page)[1:3] == shown([3 - 0.01 * da, 76 - 0.01 * db])
    press(page, "play")
    page.wait_for_function("!document.querySelector('.readout').textContent.includes(' 1:')")
    assert page.get_attribute(".readout", "aria-live") == "off"
    press(page, "play")
    assert page.get_attribute(".readout", "aria-live") == "polite"
    press(page, "play", "restart")
    assert numbers(page) == [0, 3, 76, 11] and page.inner_text("[name=play]") == "Play"


def test_diverging_is_said_only_while_the_mse_rises(reuse):
    page = reuse("descent")
    enter(page, rate=0.033, start_a=15)
    rose = []
    for _ in range(50):
        before = numbers(page)[-1]
        page.press("[name=step]", "Enter")
        rose.append(numbers(page)[-1] > before)
        assert ("Diverging" if rose[-1] else "falling for now") in page.inner_text(".readout")
        if rose[-1]:
            break
    assert not rose[0] and rose[-1], "the MSE should fall at first, and then rise"
    press(page, "play")
    assert "Diverging" in page.inner_text(".readout") and numbers(page)[-1] > 1e6


def test_the_rate_reaches_and_passes_the_standardised_limit(reuse):
    page = reuse("descent")
    page.check("[name=standardise]")
    enter(page, rate=1)
    press(page, "play")
    assert "bounces" in page.inner_text(".readout")
    page.press("[name=rate]", "End")
    press(page, "play")
    assert "Diverging" in page.inner_text(".readout")
    page.uncheck("[name=standardise]")
    assert box(page, "rate").input_value() == page.input_value("[name=rate]") == "0.1"


@each_language
def test_a_message_fits_and_moves_no_control(reuse, folder):
    page = reuse("descent", folder)
    enter(page, rate=0.033, start_a=15)
    readout = page.locator(".readout")
    height = readout.bounding_box()["height"]
    for name in "step", "play":
        press(page, name)
        assert readout.evaluate("node => node.scrollHeight") == pytest.approx(height, abs=1)


# Plane


@each_language
def test_plane(explore, folder):
    page, x = explore("plane", folder), np.column_stack([X, X2])
    assert re.search("Tutoring hours|과외 시간", page.text_content(".turnable"))
    enter(page, slope1=1.5, slope2=2, intercept=78.5)
    assert numbers(page) == shown([linreg.mse(Y, linreg.Model([1.5, 2], 78.5).predict(x))], 4)
    press(page, "best_plane")
    assert numbers(page) == shown([linreg.mse(Y, linreg.least_squares(x, Y).predict(x))], 4)
    before, start = page.inner_html(".turnable"), centre(page.locator(".turnable"))
    swipe(page, start, start + np.array([80, 0]))
    assert page.inner_html(".turnable") != before
    assert box(page, "turn").input_value() == "-70"
    before = state(page)
    scroll_from(page, start, [0, -120])
    assert state(page) == before


# Degree

NEW_SAMPLES = """stage => Array.from({length: 25}, () => {
    stage.querySelector('[name=new_sample]').click();
    const [fit, truth] = ['.fit', '.truth'].map(line => [...stage.querySelector(line).points]);
    const rmses = stage.querySelector('.readout').innerText.match(/[\\d.e+]+$/gm).map(Number);
    return [...rmses, fit.map((point, i) => point.y - truth[i].y)];
})"""


@each_language
def test_degree_starts_from_the_lessons_own_sample(explore, folder):
    lesson = {"np": np}
    exec(block_with("overfitting", "def wave"), lesson)
    samples = [(lesson[f"x_{part}"], lesson[f"y_{part}"]) for part in ("train", "val")]
    page = explore("degree", folder)
    for degree in range(1, 11):
        curve = Polynomial.fit(*samples[0], degree)
        assert numbers(page) == shown(linreg.mse(y, curve(x)) ** 0.5 for x, y in samples)
        page.press("[name=degree]", "ArrowRight")

    polynomial = definitions("overfitting", "polynomial")["polynomial"]
    for degree, ridge in (10, 0.001), (10, 10), (3, 1), (1, 20):
        enter(page, degree=degree, ridge=ridge)
        model = polynomial(degree, Ridge(ridge)).fit(samples[0][0][:, None], samples[0][1])
        errors = [linreg.mse(y, model.predict(x[:, None])) ** 0.5 for x, y in samples]
        assert numbers(page) == shown(errors)


def test_new_samples_overfit_too_and_ridge_trades_bias_for_variance(reuse):
    page = reuse("degree")

    def resample(degree, ridge):
        """The median RMSEs, then the curves' bias and spread, in the picture's units."""
        page.fill("[name=degree]", str(degree))
        page.fill("[name=ridge]", str(ridge))
        train, test, misses = zip(*page.eval_on_selector(".stage", NEW_SAMPLES), strict=True)
        middle = np.median(misses, axis=0)
        spread = np.abs(misses - middle).mean()
        return np.median(train), np.median(test), np.abs(middle).mean(), spread

    train3, test3, *_ = resample(3, 0)
    train10, test10, free_bias, free_spread = resample(10, 0)
    assert train10 < train3 < 3 < test3 < 4 < test10
    *_, bias, spread = resample(10, 20)
    assert bias > 2 * free_bias and spread < free_spread / 2


# Sampling


@each_language
@pytest.mark.parametrize("n", sampled([4, 37], 4))
def test_the_interval_is_that_of_the_points_on_screen(explore, folder, n):
    page = explore("sampling", folder)
    enter(page, size=n)
    press(page, "draw_one")
    picture = page.locator(".stage svg[role]").first
    heights = picture.locator("circle").evaluate_all("dots => dots.map(d => d.cy.baseVal.value)")
    ends = re.findall(r",([\d.]+)", picture.locator(".truth").get_attribute("points"))
    to_score = Polynomial.fit(np.array(ends, float), [80, 100], 1)
    line = linregress(np.linspace(2, 8, n), to_score(np.array(heights)))
    interval = t.interval(0.95, n - 2, line.slope, line.stderr)
    assert numbers(page)[:2] == pytest.approx(interval, abs=0.02)
    assert numbers(page)[3] == 41


def test_about_95_percent_of_intervals_cover(explore):
    page = explore("sampling")
    press(page, "draw_many")
    for noise, size in (4, 4), (8, 10), (0.5, 100):
        page.fill("[name=noise]", str(noise))
        page.fill("[name=size]", str(size))
        assert numbers(page)[3] == 40
        page.eval_on_selector("[name=draw_many]", "b => { for (let i = 0; i < 30; i++) b.click() }")
        covered, drawn, share = numbers(page)[2:]
        low, high = binom.interval(0.999, drawn, 0.95)
        assert drawn == 3040 and low <= covered <= high
        assert [share] == shown([100 * covered / drawn], 1)
