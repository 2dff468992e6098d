"""Fit the value network to what selfplay.py saved, by TD(λ), and write its weights as JSON."""

import argparse
import json
import sys
from pathlib import Path
from platform import python_version

import numpy as np
import torch
from torch import Tensor, nn

from steps import Sequel, Step

FRONT_UNITS, RATINGS, BOARD_UNITS = 56, 24, 40
BATCH = 2048
# How much of a target comes from what then happened, and not from the network's own next value.
# It starts at 1, which sets the level, and falls to this, which has far less noise.
LAMBDA = 0.6
# The share that each epoch uses of the positions long after a guess. No choice depends on them.
LATE_SHARE = 0.4
BITS = 9  # The board feature that tells how far the game has to go.


class Whitening:
    """Makes features uncorrelated, which speeds up the fit. It is folded into the weights after."""

    def __init__(self, features: Tensor) -> None:
        sample = features[::10].double()
        self.mean, spread = sample.mean(0), sample.std(0)
        values, vectors = torch.linalg.eigh(torch.corrcoef(sample.T))
        self.matrix = vectors * (values + 0.03) ** -0.5 @ vectors.T / spread[:, None]

    def __call__(self, features: Tensor) -> Tensor:
        return (features - self.mean.float()) @ self.matrix.float()

    def folded(self, layer: nn.Linear) -> Tensor:
        """The rows of a layer whose last inputs are whitened features, for raw features."""
        weight, bias = layer.weight.double(), layer.bias.double()
        others, own = weight[:, : -len(self.mean)], weight[:, -len(self.mean) :] @ self.matrix.T
        return torch.column_stack([others, own, bias - own @ self.mean])


class Positions:
    def __init__(self, files: list[Path]) -> None:
        steps, boards, fronts = (
            torch.cat([torch.from_numpy(np.load(file)[name]) for file in files])
            for name in ("steps", "boards", "fronts")
        )
        self.steps = dict(zip(Step._fields, steps.T.contiguous(), strict=True))
        self.board_whitening, self.front_whitening = Whitening(boards), Whitening(fronts)
        self.boards, self.fronts = self.board_whitening(boards), self.front_whitening(fronts)
        self._counts = self.steps["fronts"].long()
        self._starts = self._counts.cumsum(0) - self._counts
        # Targets are far noisier in some stages of a game than in others.
        self.stage = (boards[:, BITS] / 2).long().clamp(max=9) * 2 + (self.steps["rounds"] > 1)

    def inputs(self, rows: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        counts = self._counts[rows]
        owners = torch.repeat_interleave(counts)
        places = (self._starts[rows] - counts.cumsum(0) + counts)[owners] + torch.arange(
            len(owners)
        )
        fronts = self.fronts.index_select(0, places)
        return self.boards.index_select(0, rows), fronts, owners, self.steps["safety"][rows]

    def targets(self, values: Tensor, trust: float) -> Tensor:
        factor, sequel = self.steps["factor"], self.steps["sequel"]
        trusts = torch.where(sequel == Sequel.SEARCHED, 1.0, trust)
        fixed = torch.where(sequel == Sequel.STRAYED, values, factor)
        targets = values
        for _ in range(25):  # Each pass carries results one position further back.
            following = values.lerp(targets, trusts).roll(-1)
            targets = torch.where(sequel == Sequel.NEXT, factor * following, fixed)
        return targets


class Network(nn.Module):
    """The twin of `minescope.players.value.network`, for many positions at once."""

    def __init__(self, board_features: int, front_features: int) -> None:
        super().__init__()
        self.context = nn.Linear(board_features, FRONT_UNITS)
        self.front = nn.Linear(front_features, FRONT_UNITS)
        self.rating = nn.Linear(FRONT_UNITS, RATINGS)
        self.board = nn.Linear(RATINGS + board_features, BOARD_UNITS)
        self.cost = nn.Linear(BOARD_UNITS + RATINGS + board_features, 1)
        nn.init.normal_(self.cost.weight, std=0.005)
        nn.init.constant_(self.cost.bias, 0.4)

    def forward(self, boards: Tensor, fronts: Tensor, owners: Tensor, safety: Tensor) -> Tensor:
        hidden = (self.context(boards).index_select(0, owners) + self.front(fronts)).relu()
        ratings = torch.zeros(len(boards), RATINGS).index_add(0, owners, self.rating(hidden).relu())
        summary = torch.cat([ratings, boards], 1)
        cost = self.cost(torch.cat([self.board(summary).relu(), summary], 1))[:, 0]
        return safety * (1 + cost.clamp(min=-1) / 8) ** -8


def fit(positions: Positions, epochs: int) -> Network:
    network = Network(positions.boards.shape[1], positions.fronts.shape[1])
    usable = (positions.steps["sequel"] != Sequel.STRAYED).nonzero()[:, 0]
    late = positions.steps["rounds"][usable] > 2
    soon, later = usable[~late], usable[late]
    batches = int(len(soon) + LATE_SHARE * len(later)) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=epochs * batches, pct_start=0.1, final_div_factor=100
    )
    values = 0.65 * positions.steps["safety"]
    for epoch in range(epochs):
        targets = positions.targets(values, max(1 - epoch / 10, LAMBDA))
        errors, stage = (targets - values)[usable] ** 2, positions.stage[usable]
        spread = (stage.bincount(errors) / stage.bincount()).sqrt()
        weights = (errors.mean().sqrt() / spread)[positions.stage]
        rows = torch.cat([soon, later[torch.randperm(len(later))]])
        for batch in rows[torch.randperm(batches * BATCH)].split(BATCH):
            misses = network(*positions.inputs(batch)) - targets[batch]
            optimiser.zero_grad()
            (weights[batch] * misses**2).mean().backward()
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            parts = torch.arange(len(values)).split(4 * BATCH)
            values = torch.cat([network(*positions.inputs(part)) for part in parts])
        print(
            f"Epoch {epoch + 1} began with a mean squared error of {errors.mean():.5f}", flush=True
        )
    return network


def as_json(network: Network, positions: Positions, origin: dict[str, object]) -> str:
    board = positions.board_whitening
    layers = {
        "context": board.folded(network.context),
        "front": positions.front_whitening.folded(network.front),
        "rating": torch.column_stack([network.rating.weight, network.rating.bias]),
        "board": board.folded(network.board),
        "cost": board.folded(network.cost),
    }
    rounded = {
        name: [[float(f"{weight:.5g}") for weight in row] for row in rows.tolist()]
        for name, rows in layers.items()
    }
    return (
        json.dumps({"origin": origin, **rounded}, separators=(",", ":")).replace("],", "],\n")
        + "\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", type=Path)
    parser.add_argument("--output", required=True, type=Path)
    parser.add_argument("--epochs", default=24, type=int)
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)  # More would change the result, and these layers gain little.
    positions = Positions(options.games)
    origin = {
        "commands": [
            *(str(np.load(file)["command"]) for file in options.games),
            " ".join(sys.argv),
        ],
        "versions": {
            "python": python_version(),
            "numpy": np.__version__,
            "torch": torch.__version__,
        },
    }
    options.output.write_text(as_json(fit(positions, options.epochs), positions, origin), "utf-8")


if __name__ == "__main__":
    main()
