"""The proofs that the Learn pages draw. Run it to rewrite guide/proofs.json after a change."""

import json
import re
from pathlib import Path

from minescope import Position, explain
from minescope.api.messages import remark

GUIDE = Path(__file__).parents[1] / "src" / "minescope" / "web" / "guide"
FIGURE = re.compile(r'data-prove="(\d+),(\d+)".*?board=([\w-]+)', re.DOTALL)


def proofs_json():
    """One line for each figure that has `data-prove`."""
    source = "".join(page.read_text("utf-8") for page in sorted(GUIDE.glob("*.html")))
    lines = []
    for row, col, board in FIGURE.findall(source):
        proof = explain(Position.parse(board.replace("-", "\n")), int(row), int(col))
        lines.append(f'"{board} {row},{col}": {json.dumps(remark(proof=proof)["walk"])}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    (GUIDE / "proofs.json").write_text(proofs_json(), "utf-8")
