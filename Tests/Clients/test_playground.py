"""Uses the playground in headless Chromium. With SCREENSHOTS set to a folder, each test leaves its last sight there."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def page(browser, request):
    page = browser.new_page(viewport={"width": 1440, "height": 860})
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
    yield page
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{request.node.originalname}.png")
    page.close()
    assert not faults


def download(page):
    """The button cannot be clicked while a newer result is on its way."""
    with page.expect_download() as started:
        page.get_by_text("Download").click()
    return Path(started.value.path()).read_bytes()


def expect_snippets_to_agree(page, shell, folder, name="result.png", **variables):
    picture = download(page)
    for button in ["Command line", "curl"]:
        page.get_by_role("button", name=button).click()
        shell(page.locator("#snippet-text").text_content(), **variables)
        assert (folder / name).read_bytes() == picture
        (folder / name).unlink()
        page.get_by_text("Close").click()


def test_a_scene_follows_its_data_sliders_and_time(page, serve, shell, tmp_path):
    page.goto(serve())
    expect(page.locator("#status")).to_contain_text("1200 × 630")
    pictures = [download(page)]
    for label, value in [
        ("title", 'It\'s <b>$(wet)</b>; "very"'),
        ("accent", "#ff8800"),
        ("strength", "0.2"),
        ("Time", "2"),
    ]:
        page.get_by_label(label, exact=True).fill(value)
        pictures.append(download(page))
    assert len(set(pictures)) == len(pictures)
    expect_snippets_to_agree(page, shell, tmp_path)


def test_a_picture_goes_through_a_chain(page, serve, shell, tmp_path):
    shell(f"caustic apply --size 800x500 -e {Path('Examples/pool.glsl').resolve()} -o \"./-a; b's.png\"")
    page.goto(serve())
    expect(page.locator("#result")).to_be_visible()
    page.locator("#picture").set_input_files(tmp_path / "-a; b's.png")
    for effect in ["vignette", "Your own GLSL…"]:
        page.get_by_label("Add an effect").select_option(label=effect)
    page.get_by_label("bands", exact=True).fill("15")
    page.get_by_label("Format").select_option("jpeg")
    before = download(page)
    page.get_by_label("Move up").last.click()
    assert download(page) != before
    expect(page.locator("#status")).to_contain_text("800 × 500")
    expect_snippets_to_agree(page, shell, tmp_path, "result.jpg")


def test_an_animation_plays(page, serve, shell, tmp_path):
    page.goto(serve())
    expect(page.locator("#result")).to_be_visible()
    page.get_by_role("textbox", name="Scene").fill(
        'Text("Waves").font(.system(size: 80)).frame(width: 320, height: 120)'
    )
    page.get_by_role("button", name="Play").click()
    page.wait_for_function("() => document.getElementById('movie').currentTime > 0.2")
    assert page.locator("#movie").evaluate("movie => movie.duration") == pytest.approx(3)
    expect_snippets_to_agree(page, shell, tmp_path, "result.mp4")

    page.get_by_label("Format").select_option("gif")
    page.get_by_label("Duration").fill("0.5")
    expect_snippets_to_agree(page, shell, tmp_path, "result.gif")
    expect(page.locator("#movie")).to_be_hidden()


def test_errors_show_at_their_lines(page, serve):
    page.goto(serve())
    expect(page.locator("#result")).to_be_visible()
    page.get_by_role("textbox", name="Scene").fill('Text("Hello")\n    .paddding()')
    expect(page.get_by_role("alert")).to_contain_text("did you mean 'padding'?")
    expect(page.locator(".wrong")).to_have_text("    .paddding()")

    page.get_by_role("textbox", name="Scene").fill('Text("Hello").font(.system(size: 120)).padding()')
    expect(page.get_by_role("alert")).to_be_hidden()
    page.get_by_label("Add an effect").select_option(label="Your own GLSL…")
    page.get_by_role("textbox", name="Shader").fill("void main() {\n    gl_FragColor = vec4(1) +;\n}")
    expect(page.locator("#effects .wrong")).to_have_text("    gl_FragColor = vec4(1) +;")


def test_a_token_is_asked_for_and_a_stored_template_drawn(page, serve, shell, tmp_path):
    page.goto(serve(CAUSTIC_TOKEN="sesame"))
    page.get_by_label("Token").fill("sesame")
    page.get_by_text("Continue").click()
    expect(page.locator("#result")).to_be_visible()
    page.get_by_label("Template").select_option("card")
    page.get_by_text("Add a key").click()
    page.get_by_label("key", exact=True).fill("width")
    page.get_by_label("value", exact=True).fill("300")
    expect(page.locator("#status")).to_contain_text("300 × 20")
    expect_snippets_to_agree(page, shell, tmp_path, CAUSTIC_TOKEN="sesame")
