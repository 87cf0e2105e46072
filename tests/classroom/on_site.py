"""Runs screens as the site's pages do, and reads their QR codes with a real decoder."""

import re

import zxingcpp

from brandeln_nb.screens.controller import Controller

SITE = "https://school.example/cards/"


class OnSite:
    """A widget's screen under a controller that knows the site. It is pressed like a widget."""

    def __init__(self, widget, site=SITE):
        made = widget._controller
        self.controller = Controller(made.screen, made._keeper, site=site)

    def send(self, reply):
        """A `Browser` replaces this, to hear the replies."""

    def get_state(self, _names):
        return self.controller.display()

    @property
    def _children(self):
        return self.controller.display()["_children"]

    @property
    def _art(self):
        return self.controller.display()["_art"]

    def _handle_custom_msg(self, message, _buffers):
        self.send(self.controller.receive(message))


def scanned(qr, scale=3):
    """The text of a scene's QR code, drawn with `scale` pixels to a module."""
    side = qr["size"] * scale
    pixels = bytearray(b"\xff" * side**2)
    for run in re.findall(r"M(\d+) (\d+)h(\d+)", qr["path"]):
        x, y, width = (int(each) * scale for each in run)
        for row in range(y, y + scale):
            pixels[row * side + x : row * side + x + width] = bytes(width)
    [found] = zxingcpp.read_barcodes(memoryview(pixels).cast("B", (side, side)))
    return found.text
