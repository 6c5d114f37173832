"""`clregress report`, with the page in real Chromium."""

import json
import random
import shutil
from contextlib import suppress

import pytest

from clregress.report.inputs import read_inputs
from clregress.report.markdown import render_markdown
from clregress.report.matrix import build_report
from clregress.report.page import render_page
from clregress.results.kinds import Kind
from clregress.results.result_file import Status, TestResult
from clregress.support.errors import UserError
from clregress.support.layout import CORPUS, ROOT
from clregress.testfile.source import TestFile

HOSTILE = "</script><img src=x onerror=alert(1)><!-- $data | [a](b) &amp;"


def report_of(*paths):
    return build_report(read_inputs(list(paths)))


def marks(report):
    return {row.name: [cell and cell.mark for cell in row.cells] for row in report.rows}


def known(name, kind=Kind.FAIL, **fields):
    return TestResult(name, kind, Status.KNOWN, **{"listed": kind} | fields)


def json_file(path, **document):
    path.write_text(json.dumps({"format": 1, **document}))
    return path


def clulp_row(builtin, status, max_ulp, width=1):
    facts = {"type": "float", "operand": "runtime", "via": "source", "limit": 4, "worst_input": "2"}
    return facts | {"builtin": builtin, "status": status, "max_ulp": max_ulp, "width": width}


@pytest.fixture
def versions(result_file):
    fixed, regressed, absent = "math/fixed.cl", "barrier/regressed.cl", "math/absent.cl"
    return [
        result_file("a.json", (fixed, "Pass"), (regressed, "Crash"), version="10.0"),
        result_file("b.json", known(fixed), (regressed, "Pass"), (absent, "Pass"), version="9.0"),
        result_file("c.json", (fixed, "Unsupported"), (regressed, "Pass"), version="9.10"),
        result_file("d.json", known(fixed), (regressed, "Pass"), family="other"),
    ]


class Page:
    def __init__(self, browser, path):
        self.browser = browser
        browser.get(path.as_uri())

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)"
        return self.browser.execute_script(script, selector)

    def choose(self, name, text):
        path = f"//*[@id='bugs']//select[@name='{name}']/option[.='{text}']"
        self.browser.find_element("xpath", path).click()
        return self.texts("#bugs tbody .name")


@pytest.fixture(scope="module")
def browser():
    pytest.importorskip("selenium")
    if not shutil.which("chromedriver"):
        pytest.skip("needs chromium-driver")
    from browser import chromium

    with chromium() as started:
        yield started


@pytest.fixture
def show(browser, tmp_path):
    from browser import resize

    def page(*paths, phone=False):
        (tmp_path / "page.html").write_text(render_page(report_of(*paths)), encoding="utf-8")
        resize(browser, *((360, 740) if phone else (1280, 900)), phone)
        return Page(browser, tmp_path / "page.html")

    yield page
    # A script's error shows here, and so does anything that the page tried to load.
    assert browser.get_log("browser") == []


def test_versions_stand_in_order_and_show_what_changed(versions):
    report = report_of(*versions)
    assert [c.name for c in report.columns] == ["acme 9.0", "acme 9.10", "acme 10.0", "other 1.0"]
    assert marks(report) == {
        "barrier/regressed.cl": ["✓", "✓", "▼C!", "✓"],
        "math/absent.cl": ["✓", None, None, None],
        "math/fixed.cl": ["✗", "–", "▲✓", "✗"],
    }


def test_an_edited_test_a_flake_or_another_path_is_no_fix(result_file):
    old = [known("edited.cl", hash="old"), known("flake.cl", listed=Kind.FLAKE), known("via.cl")]
    report = report_of(
        result_file("1.json", *old),
        result_file("2.json", ("edited.cl", "Pass"), ("flake.cl", "Pass"), version="2.0"),
        result_file("3.json", ("via.cl", "Pass"), version="3.0", via="binary"),
    )
    assert "▲" not in str(marks(report))


def test_runs_of_one_version_keep_their_order(result_file):
    files = [result_file("thu.json", ("a.cl", "Pass")), result_file("fri.json", ("a.cl", "Fail"))]
    report = report_of(*files, files[0])
    assert [column.version for column in report.columns] == ["1.0 (thu)", "1.0 (fri)"]
    assert marks(report) == {"a.cl": ["✓", "▼✗!"]}


def test_a_missing_source_comes_only_from_the_same_test_of_the_corpus(result_file):
    name = "math/round-literal.cl"
    test = TestFile.read(CORPUS / name)
    for listed, digest, found in [(name, test.hash, 1), (name, "x", 0), (test.path, test.hash, 0)]:
        row = report_of(result_file("a.json", known(str(listed), hash=digest))).rows[0]
        assert list(row.sources.values()) == [test] * found


def test_markdown_keeps_text_as_text(result_file):
    test = TestResult("a.cl", Kind.FAIL, Status.NEW, differences=[("x | 1\n# y", "`2`")])
    file = result_file("a.json", test, device=HOSTILE, stale=["gone.cl"])
    text = render_markdown(report_of(file))
    assert "<" not in text and r"\| \[a\](b) &amp;amp;" in text
    assert r"| a.cl | acme 1.0 | new: Fail | x \| 1 \# y | \`2\` |" in text
    assert "gone.cl is listed as a known failure" in text


@pytest.mark.parametrize(
    "content, output, message",
    [
        ("[]", "a.html", "was not written by"),
        ('{"format": 2, "rows": []}', "a.md", "has format 2"),
        ('{"format": 1, "proofs": []}', "a.md", "nothing to report"),
        ("{}", "a.pdf", "must end in .html or .md"),
    ],
)
def test_bad_input_is_named(sh, tmp_path, content, output, message):
    (tmp_path / "in.json").write_text(content)
    done = sh("clregress", "report", "in.json", "-o", output)
    assert done.returncode == 2 and message in done.stderr
    assert not (tmp_path / output).exists()


def test_a_damaged_clulp_file_is_drawn_or_refused(tmp_path):
    draw, drawn = random.Random(1), 0
    for _ in range(60):
        row = clulp_row("sin", "ok", 1)
        row[draw.choice(sorted(row))] = draw.choice([None, "x", [], {}, -1, 1e308, 10**400])
        with suppress(UserError):
            report = report_of(json_file(tmp_path / "a.json", driver="Acme 1.0", rows=[row]))
            drawn += "Math accuracy on 1 driver" in render_page(report)
    assert 0 < drawn < 60


def test_filters_and_keys(show, versions):
    page = show(*versions)
    assert page.choose("status", "regressed") == ["regressed.cl"]
    assert page.choose("status", "failing") == ["regressed.cl", "fixed.cl"]
    assert page.choose("driver", "other 1.0") == page.choose("area", "math") == ["fixed.cl"]
    page.choose("driver", "acme, all versions")
    assert page.texts("#bugs .matrix td") == ["✗", "–", "▲✓"]
    page.find("#bugs td[tabindex='0']").send_keys("\ue014\ue014\ue007")  # right, right, Enter
    assert "fixed since 9.0" in page.find("dialog").text
    page.find("dialog button").click()
    page.find("#bugs input").send_keys("nothing")
    assert page.texts("#bugs output") == ["0 of 3 tests"]


def test_a_cell_shows_its_test_and_all_text_stays_text(show, result_file, tmp_path):
    source = f"// {HOSTILE}\n// Report: https://example.org/1.\n// Report: javascript:alert(1)\n"
    fields = {"source": source, "output": HOSTILE, "differences": [(HOSTILE, "right")]}
    names = [f"{HOSTILE}.cl", "edited.cl"]
    tests = [known(name, hash=digest, **fields) for name, digest in zip(names, "ab")]
    proofs = [{"name": name, "hash": "a", "label": "simulated"} for name in names]
    page = show(
        result_file("a.json", *tests, device=HOSTILE, kind="gpu", options=HOSTILE),
        json_file(tmp_path / "proofs.json", proofs=proofs),
    )
    labels = []
    for cell in page.browser.find_elements("css selector", "#bugs .matrix td"):
        cell.click()
        assert page.texts("dialog td") == [HOSTILE, "right"]
        assert page.texts("dialog pre") == [HOSTILE, source]
        assert page.texts("a") == ["https://example.org/1"]
        assert page.find("a").get_attribute("href") == "https://example.org/1"
        assert HOSTILE in page.find("dialog dl").text
        assert page.texts("img") == []
        labels += page.texts("dd:last-child")
        page.find("dialog button").click()
    assert labels == ["no label for this version of the test", "simulated"]


def test_the_heat_map_shows_the_worst_of_each_builtin(show, tmp_path):
    rows = [clulp_row("sin", "ok", 0.5), clulp_row("sin", "inaccurate", 3e7, width=4)]
    rows += [clulp_row("cos", "ok", 3.5), clulp_row("tan", "crash", None)]
    page = show(json_file(tmp_path / "ulp.json", driver="Acme 1.0", rows=rows))
    assert page.texts("#accuracy td") == ["3.5", "✗ 3e7", "C"]
    assert page.texts("#accuracy td.within-4") == ["3.5"]
    page.find("#accuracy td.far").click()
    assert page.texts("dialog td:nth-child(2)") == ["inaccurate", "ok"]


def test_2000_tests_by_30_drivers_on_a_phone(show, result_file, tmp_path):
    tests = [(f"area-{n % 20}/a-long-name-for-the-test-{n}.cl", "Pass") for n in range(2000)]
    document = json.loads(result_file("0.json", *tests).read_text())
    for number in range(30):
        document["driver"]["version"] = f"1.{number}"
        document["tests"][-1] |= {"kind": "Crash", "status": "new"} if number == 29 else {}
        json_file(tmp_path / f"{number}.json", **document)
    page = show(tmp_path, phone=True)
    script = page.browser.execute_script
    assert page.texts("#bugs output") == ["2,000 of 2,000 tests"]
    assert script("return document.documentElement.scrollWidth") == 360
    drawn = len(page.texts("#bugs tbody .name"))
    script("document.querySelector('.scroller').scrollTo(1e6, 1e6)")
    page.browser.implicitly_wait(30)
    page.find(f"#bugs tbody tr:nth-child({drawn + 50})")
    page.browser.implicitly_wait(0)
    box, name, head = (page.find(each).rect for each in (".scroller", "tbody .name", "thead"))
    assert abs(name["x"] - box["x"]) < 2 and abs(head["y"] - box["y"]) < 2 and name["width"] < 180
    assert page.choose("status", "unexpected") == ["a-long-name-for-the-test-1999.cl"]
    page.find("#bugs td.regressed").click()
    assert "regressed since 1.28" in page.find("dialog").text
    assert page.find("dialog").rect["width"] <= 360


def test_a_long_summary_says_what_it_leaves_out(result_file):
    file = result_file("a.json", *((f"{n}.cl", "Fail") for n in range(2000)))
    assert render_markdown(report_of(file)).count("And 1,800 more") == 2


@pytest.mark.usefixtures("browser")
def test_the_screenshot_script(sh, versions, tmp_path):
    (tmp_path / "page.html").write_text(render_page(report_of(*versions)), encoding="utf-8")
    done = sh(ROOT / "utils/screenshot", "page.html", "matrix.png")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "matrix.png").read_bytes().startswith(b"\x89PNG")
