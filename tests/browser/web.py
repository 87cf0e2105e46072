"""A web server as a school may have it: it knows no type for .mjs or .wasm, and sets no headers."""

import gzip
import threading
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from time import time

PATH = "school/cards"


class Server(ThreadingHTTPServer):
    """Serves `site` under PATH. A test may put another edition in its place."""

    request_queue_size = 100

    def __init__(self, site, gzips=False):
        super().__init__(("127.0.0.1", 0), Handler)
        self.site, self.gzips = site, gzips
        self.address = f"http://127.0.0.1:{self.server_port}/{PATH}/"
        self.sent = []  # The path, the size and the time of each file that was sent.
        self.missing = None  # A file whose path holds this text is not found.
        self.python_may_load = threading.Event()
        self.python_may_load.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.python_may_load.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser that leaves a page drops its connections."""


class Handler(SimpleHTTPRequestHandler):
    extensions_map = dict.fromkeys((".mjs", ".wasm"), "application/octet-stream")

    def translate_path(self, path):
        self.directory = str(self.server.site)
        is_there = path.startswith(f"/{PATH}/") and str(self.server.missing) not in path
        return super().translate_path(path.removeprefix(f"/{PATH}") if is_there else "/nothing")

    def send_head(self):
        if self.path.endswith(".wasm"):
            self.server.python_may_load.wait()
        return super().send_head()

    def send_header(self, name, value):
        path = Path(self.translate_path(self.path))
        if name == "Content-Length" and self.server.gzips and path.is_file():
            super().send_header("Content-Encoding", "gzip")
            value = len(gzipped(path))
        super().send_header(name, value)

    def copyfile(self, source, target):
        path = Path(self.translate_path(self.path))
        data = gzipped(path) if self.server.gzips and path.is_file() else source.read()
        self.server.sent.append((self.path, len(data), time()))
        super().copyfile(BytesIO(data), target)

    def log_message(self, *_):
        pass


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), 6)
