"""Reads and writes the device's settings. They are read first, since the window opens by them."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from tripeaks.player.device import DeviceSettings
from tripeaks.rules.content import contents
from tripeaks.storage.paths import DEVICE
from tripeaks.storage.sifting import Sifter


def read_device(folder: Path) -> DeviceSettings | None:
    """Return the device's settings, or None on a new device.

    A bad field costs only that setting.
    """
    document: Any = None
    with suppress(OSError, ValueError, RecursionError):
        document = json.loads(contents(folder / DEVICE))
    if document is None and any(folder.glob("save*.json")):
        from tripeaks.storage.upgrade import old_device_settings  # which imports the whole game

        document = old_device_settings(folder)
    with suppress(ValueError):
        settings: DeviceSettings = Sifter().read(document, DeviceSettings)
        return settings
    return None


def encode_device(settings: DeviceSettings) -> bytes:
    return msgspec.json.encode(settings) + b"\n"
