"""`brandeln site`: the course as a folder of files that any web server can hand out."""

from brandeln_nb.site.command import main

__all__ = ["main"]
