"""Drives Debian's Firefox and WebKit, which Playwright cannot: it needs builds of its own."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from itertools import count
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

import websocket

PATIENCE = 90  # Seconds.
CENTRE = """(() => {
    const element = document.querySelector(%s);
    element?.scrollIntoView({block: "center"});
    const box = element?.getBoundingClientRect();
    const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : [0, 0];
    return element?.contains(document.elementFromPoint(x, y)) && {x, y};
})()"""


class Engine:
    """A subclass gives `open`, `evaluate` and `perform`."""

    def wait_for(self, expression):
        """Gives the expression's first true value."""
        next_frame = "new Promise(requestAnimationFrame)"
        limit = time.monotonic() + PATIENCE
        while not (value := self.evaluate(f"{next_frame}.then(() => {expression})")):
            assert time.monotonic() < limit, (expression, self.evaluate("document.body.innerText"))
        return value

    def click(self, selector):
        place = self.wait_for(CENTRE % json.dumps(selector))
        steps = [{"type": "pointerMove", **place}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform([{"type": "pointer", "id": "mouse", "actions": steps}])


class Firefox(Engine):
    """Speaks WebDriver BiDi, which Firefox has built in."""

    PROGRAMS = ("firefox-esr",)

    @classmethod
    @contextmanager
    def start(cls, home):
        command = [*cls.PROGRAMS, "--headless", "--profile", home, "--remote-debugging-port=0"]
        with _running(command, home) as process:
            address = next(m[0] for line in process.stdout if (m := re.search(r"ws://\S+", line)))
            threading.Thread(target=process.stdout.read, daemon=True).start()
            yield cls(websocket.create_connection(f"{address}/session", suppress_origin=True))

    def __init__(self, connection):
        self.connection, self.ids = connection, count()
        self.call("session.new", capabilities={})
        self.context = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self.connection.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.connection.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, expression):
        answer = self.call(
            "script.evaluate",
            expression=f"Promise.resolve({expression}).then(it => JSON.stringify(it ?? null))",
            target={"context": self.context},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, actions):
        self.call("input.performActions", context=self.context, actions=actions)


class WebKit(Engine):
    """Speaks classic WebDriver to WebKitGTK, which needs a screen."""

    PROGRAMS = ("xvfb-run", "WebKitWebDriver")

    @classmethod
    @contextmanager
    def start(cls, home):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        screen = "--server-args=-screen 0 1280x1024x24"
        with _running(["xvfb-run", "-a", screen, "WebKitWebDriver", f"--port={port}"], home) as it:
            threading.Thread(target=it.stdout.read, daemon=True).start()
            engine = None
            while not engine and it.poll() is None:
                with suppress(URLError):  # The driver is not listening yet.
                    engine = cls(f"http://127.0.0.1:{port}/session")
            yield engine

    def __init__(self, address):
        self.address = address
        self.address += "/" + self.call("", capabilities={})["sessionId"]

    def call(self, path, **body):
        request = Request(self.address + path, json.dumps(body).encode())
        opener = build_opener(ProxyHandler({}))
        try:
            return json.load(opener.open(request, timeout=PATIENCE))["value"]
        except HTTPError as error:
            raise AssertionError(error.read()) from None

    def open(self, url):
        self.call("/url", url=url)

    def evaluate(self, expression):
        return self.call("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, actions):
        self.call("/actions", actions=actions)


def missing_programs(engine):
    return [name for name in engine.PROGRAMS if not shutil.which(name)]


@contextmanager
def _running(command, home):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    environment = os.environ | {"HOME": str(home)}
    with subprocess.Popen(command, env=environment, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)  # The group holds only what was started here.
