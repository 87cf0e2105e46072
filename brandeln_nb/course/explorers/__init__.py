"""Screens for trying a rule out. Each module here names its screen's class `EXPLORER`."""

from importlib import import_module
from pkgutil import iter_modules

from brandeln_nb.exercises.fields import unknown
from brandeln_nb.i18n import Translator
from brandeln_nb.screens.screen import Screen


def explorer(name: str, translator: Translator) -> Screen:
    names = [module.name.replace("_", "-") for module in iter_modules(__path__)]
    if name not in names:
        raise unknown("explorer", name, names)
    make: type[Screen] = import_module(f"{__name__}.{name.replace('-', '_')}").EXPLORER
    return make(translator=translator)
