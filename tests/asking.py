"""Asks the engine as the page does."""

import json

from minescope.api.handle import handle


def ask(name, **fields):
    return json.loads(handle(json.dumps({"ask": name, **fields})))
