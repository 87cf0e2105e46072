"""Real Jupyter servers and a real Chromium, for tests, benchmarks and pictures."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import sysconfig
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import expect

from brandeln_nb.cli.lab import LAB_DEFAULTS
from tests.support import ROOT, SAMPLE

expect.set_options(timeout=30_000)

LAPTOP = {"width": 1366, "height": 768}
SCREENS = [
    {"width": width, "height": height}
    for width, height in ((1366, 650), (1024, 768), (768, 1024), (390, 720))
]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
QUIET += ["--disable-gpu", "--disable-software-rasterizer"]
PLAIN_HTTP = "school.test"  # This computer, under a name that a browser does not think secure.
RULES = f"MAP {PLAIN_HTTP} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
QUIET += [f"--host-resolver-rules={RULES}"]
PANEL = "jupyterapp.shell.currentWidget"
KERNEL = f"{PANEL}.sessionContext.session.kernel"
FEW_KERNELS = "--ServerApp.kernel_manager_class=brandeln_nb.kernels.FewKernels"
# As `python -m`. jsonschema does without this optional parser, which takes seconds to import.
RUN_MODULE = (
    "import runpy, sys; sys.modules['rfc3987_syntax'] = None; del sys.argv[0];"
    "runpy.run_module(sys.argv[0], run_name='__main__', alter_sys=True)"
)
IMPORTS = "from brandeln_nb import *\n"
SAMPLE_LESSON = f"Lesson({str(SAMPLE)!r})"
FORGET = "from brandeln_nb.progress.keeper import keeper_of; keeper_of.cache_clear()"
# Tests watch what happens, not how long a learner is given to read it.
NO_PAUSES = "from brandeln_nb.screens.table import scene; scene.pace = lambda state: 0\n"


def chromium_path(playwright):
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = [shutil.which(name) for name in names]
    found.append(playwright.chromium.executable_path)
    return next((path for path in found if path and Path(path).exists()), None)


def launch(playwright, *flags):
    path = chromium_path(playwright)
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


@contextmanager
def serving(command, home):
    """Runs a server that keeps its settings in `home`, and gives the address that it prints."""
    environment = os.environ | {
        "PATH": os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "IPYTHONDIR": str(home / "ipython"),
    }
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            log = []
            for line in server.stdout:
                log.append(line)
                if address := re.search(r"http://(127\.0\.0\.1|localhost):[1-9]\d*", line):
                    break
            else:
                raise RuntimeError("The server stopped:\n" + "".join(log))
            threading.Thread(target=server.stdout.read, daemon=True).start()
            _wait_until_it_listens(server, urlsplit(address[0]))
            yield address[0]
        finally:
            server.terminate()


def _wait_until_it_listens(server, address):
    """Jupyter prints its address just before it binds the port."""
    while server.poll() is None:
        with suppress(ConnectionRefusedError):
            return socket.create_connection((address.hostname, address.port)).close()
    raise RuntimeError("The server stopped before it listened.")


@contextmanager
def brandeln(folder, home):
    """The command as a learner starts it."""
    with _server(["brandeln_nb", str(folder)], home) as url:
        yield url


@contextmanager
def jupyter(folder, home, *more, app="jupyterlab"):
    """A Jupyter that was started in another way, with the extension as pip installed it."""
    options = [f"{name}={value}" for name, value in LAB_DEFAULTS.items() if "url" not in name]
    # Lab would run yarn on each page load, to see if it needs a rebuild.
    (home / "config" / "labconfig" / "page_config.d").mkdir(parents=True, exist_ok=True)
    (home / "config/labconfig/page_config.d/tests.json").write_text('{"buildCheck": false}')
    with _server([app, f"--ServerApp.root_dir={folder}", *options, *more], home) as url:
        yield url


@contextmanager
def _server(command, home):
    token = secrets.token_hex(8)
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--ServerApp.port_retries=500"]
    # Two servers that start at once may both find the same port free.
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    options += [f"--port={8900 + 50 * worker}"]
    options += [f"--{name}.expose_app_in_browser=True" for name in ("LabApp", "JupyterNotebookApp")]
    options += [f"--IdentityProvider.token={token}", "--LanguageServerManager.autodetect=False"]
    with serving([sys.executable, "-c", RUN_MODULE, *command, *options], home) as address:
        yield lambda path: f"{address}/{path}{'&' if '?' in path else '?'}token={token}"


def configure_as_binder(home):
    shutil.copytree(ROOT / "binder/labconfig", home / "config/labconfig", dirs_exist_ok=True)


def write_notebook(path, *cells, output=None):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
    if output:
        notebook.cells[0].outputs = [nbformat.v4.new_output("display_data", output)]
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, path)


class Tab:
    """A page that notes our script's errors and every request to another host."""

    def __init__(self, browser, viewport=LAPTOP, **options):
        """Given a context in place of a browser, the tab shares its cache, and loads faster."""
        self.own = hasattr(browser, "new_context")
        self.page = (browser.new_context(**options) if self.own else browser).new_page()
        self.page.set_viewport_size(viewport)
        self.page.set_default_timeout(60_000)
        self.faults = []
        self.page.on("pageerror", lambda error: self._note(error.stack or error.message))
        self.page.on("console", self._logged)
        self.page.on("request", self._requested)

    def _logged(self, message):
        if message.type == "error":
            self._note(f"{message.text} {message.location['url']}")

    def _note(self, text):
        # anywidget runs our script from a blob, which tells its errors from the host's own.
        if re.search("blob:|anywidget|brandeln-nb/", text):
            self.faults.append(text)

    def _requested(self, request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1", "localhost", PLAIN_HTTP):
            self.faults.append(f"request to {request.url}")

    def open(self, url):
        self.page.goto(url)
        self.wait_for_kernel()
        return self

    def wait_for_kernel(self):
        kernel = KERNEL.replace(".", "?.")
        self.page.wait_for_function(f"window.{kernel}?.status === 'idle'")

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
            [name, arguments],
        )

    def run_all(self):
        self.command("notebook:run-all-cells")

    def show(self, code):
        """Runs `code` as the notebook's only cell, and gives the table that it shows."""
        self.command("notebook:clear-all-cell-outputs")
        expect(self.page.locator(".brandeln-table")).to_have_count(0)
        self.page.evaluate(
            f"code => {PANEL}.model.cells.get(0).sharedModel.setSource(code)", IMPORTS + code
        )
        self.run_all()
        table = self.page.locator(".brandeln-table")
        expect(table.or_(self.page.locator("[data-mime-type$=stderr]")).first).to_be_visible()
        assert table.count(), self.page.locator(".jp-OutputArea").first.inner_text()
        return table

    def show_many(self, code):
        """As `show`, but every widget has loaded its script before the first is drawn.

        anywidget gives up on a script after two seconds, which drawing a dozen tables can take.
        """
        self.command("notebook:clear-all-cell-outputs")
        collect = "many = []; display = lambda *widgets: many.extend(widgets)"
        self.python(after=f"{IMPORTS}{collect}\n{code}\ndel display")
        self.page.evaluate("new Promise(idle => requestIdleCallback(() => idle()))")
        return self.show("display(*many)")

    def python(self, expression="None", after=""):
        """The repr of an expression in the notebook's kernel."""
        answer = self.page.evaluate(
            f"""async ([code, it]) => (await {KERNEL}.requestExecute(
                {{code, silent: true, user_expressions: {{it}}}}).done).content""",
            [after, expression],
        )
        assert answer["status"] == answer["user_expressions"]["it"]["status"] == "ok", answer
        return answer["user_expressions"]["it"]["data"]["text/plain"]

    def theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {name}"
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def close_notebooks(self, but=""):
        self.page.evaluate(
            """but => Promise.all([...jupyterapp.shell.widgets("main")].map(async panel => {
                if (panel.context?.path === but) return;
                await panel.sessionContext?.shutdown();
                panel.dispose();
            }))""",
            but,
        )

    def end(self):
        """Closes the tab, and with it the kernels that it has started."""
        self.close_notebooks()
        self.close()

    def close(self):
        (self.page.context if self.own else self.page).close()


LEGAL = "[data-move]:not([aria-disabled])"


def press(button, key=None):
    """Presses a button, by mouse or with a key, and waits for the table's next scene."""
    table = button.locator("xpath=ancestor-or-self::*[@data-revision]").element_handle()
    revision = table.get_attribute("data-revision")
    if key:
        button.page.keyboard.press(key)
    else:
        button.click()
    button.page.wait_for_function("([t, r]) => t.dataset.revision !== r", arg=[table, revision])


def under_tools(table, name):
    table.get_by_role("button", name="More").click()
    table.get_by_role("button", name="Tools").click()
    return table.get_by_role("button", name=name)


def tab_to(control):
    """By the Tab key alone, without leaving the table."""
    ahead = (
        "c => document.activeElement.compareDocumentPosition(c) & Node.DOCUMENT_POSITION_FOLLOWING"
    )
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            break
        control.page.keyboard.press("Tab" if control.evaluate(ahead) else "Shift+Tab")
    expect(control).to_have_css("outline-style", "solid")


def answer_and_lose_the_kernel(tab, cull, save):
    """In a lesson that is opening, with the first trick of "trump-order" in it."""
    page, card = tab.page, "[data-at=row] [data-pick='7C']"
    quiz = page.locator(".brandeln-table", has=page.locator(card)).first

    def comes_back(after):
        quiz.evaluate("table => table.classList.add('old')")
        after()
        expect(quiz).not_to_contain_class("old", timeout=120_000)
        expect(quiz).to_contain_text("Solved")
        expect(page.get_by_text(re.compile("model not found|Loading widget"))).to_have_count(0)
        expect(page.locator(".brandeln-line, .jp-Dialog:visible")).to_be_hidden()
        press(quiz.locator(card))
        expect(quiz.get_by_role("status")).to_have_attribute("data-verdict", "right")

    press(quiz.locator(card))
    if save:
        tab.command("docmanager:save")
    comes_back(page.reload)
    comes_back(lambda: page.evaluate(f"{PANEL}.sessionContext.restartKernel()"))
    comes_back(lambda: cull(page.evaluate(f"{KERNEL}.id")))


def play_to_the_end(table):
    """By mouse: the last legal card or suit, and a pass in the auction."""
    done, element = "[data-action=next_deal], [data-action=again]", table.element_handle()
    while True:
        table.page.wait_for_function(f't => t.querySelector("{LEGAL}, {done}")', arg=element)
        if table.locator(done).count():
            return
        press(table.locator(LEGAL).last)
