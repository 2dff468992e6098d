"""Fit the network that names a screenshot's tiles, on boards that `scenes.py` draws.

python training/fit_reader.py FONTS --output src/minescope/vision/weights.npz

FONTS is a folder that holds Debian's font packages: docs/screenshots.md lists them.
"""

import argparse
import json
from importlib.metadata import version
from platform import python_version

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from glyphs import Fonts
from minescope.vision.network import BRIGHTEST, NAT, POINTER, STRIDES, inputs_of
from scenes import UNSURE, scene

CHANNELS = (4, 16, 32, 48, 128, POINTER + 1)
KERNELS = (4, 3, 3, 4, 1)
INPUT_UNIT = 64
BATCH = 256


def examples(fonts, seeds):
    inputs, labels, pointed = [], [], []
    for seed in seeds:
        tiles, symbols, pointers = scene(seed, fonts)
        inputs.append(inputs_of(tiles))
        labels += symbols
        pointed += pointers
    return torch.from_numpy(np.concatenate(inputs)), torch.tensor(labels), torch.tensor(pointed)


def untrained():
    layers = []
    for at, (kernel, stride) in enumerate(zip(KERNELS, STRIDES, strict=True)):
        wide = CHANNELS[at + 1]
        layers += [nn.Conv2d(CHANNELS[at], wide, kernel, stride), nn.BatchNorm2d(wide), nn.ReLU6()]
    return nn.Sequential(*layers[:-2]).to(memory_format=torch.channels_last)


def scores(network, inputs):
    with torch.autocast("cpu", torch.bfloat16):
        return network(inputs.permute(0, 3, 1, 2).bfloat16() / INPUT_UNIT).flatten(1).float()


def recoloured(inputs):
    """Some tiles with light and dark swapped, or their colours, so that shape counts for most."""
    part = len(inputs) // 8
    inputs[:part, ..., :3] *= -1
    swapped = inputs[part // 2 : 2 * part]
    swapped[..., :3] = swapped[..., torch.randperm(3)]
    return inputs


def fit(inputs, labels, pointed, epochs):
    network, steps = untrained(), len(inputs) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, epochs * steps, pct_start=0.1)
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(inputs))[: steps * BATCH].view(steps, BATCH):
            said, over = scores(network, recoloured(inputs[batch])), pointed[batch]
            loss = functional.cross_entropy(
                said[:, :POINTER], labels[batch], ignore_index=UNSURE, label_smoothing=0.002
            ) + functional.binary_cross_entropy_with_logits(
                said[:, POINTER], (over == 1).float(), (over != UNSURE).float()
            )
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / steps:.4f}", flush=True)
    return network.eval()


def in_whole_numbers(network):
    """The arrays that `vision/network.py` reads."""
    arrays, unit = {}, INPUT_UNIT
    for at in range(len(STRIDES)):
        layer, next_unit = network[3 * at], NAT
        if at < len(STRIDES) - 1:
            layer, next_unit = nn.utils.fuse_conv_bn_eval(layer, network[3 * at + 1]), BRIGHTEST / 6
        weights = layer.weight.detach().permute(0, 2, 3, 1).numpy()
        step = np.abs(weights).max(axis=(1, 2, 3)) / 127
        arrays[f"weights{at}"] = np.rint(weights / step[:, None, None, None]).astype(np.int8)
        arrays[f"scale{at}"] = step * np.float32(next_unit / unit)
        arrays[f"bias{at}"] = layer.bias.detach().numpy() * np.float32(next_unit)
        unit = next_unit
    return arrays


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts")
    parser.add_argument("--output", required=True)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scenes", type=int, default=24_000)
    parser.add_argument("--epochs", type=int, default=7)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    fonts, first = Fonts(options.fonts), options.seed * 10**6
    network = fit(*examples(fonts, range(first, first + options.scenes)), options.epochs)

    inputs, labels, _ = examples(fonts, range(first - 300, first))
    with torch.no_grad():
        said = scores(network, inputs)[:, :POINTER].argmax(1)
    right = (said == labels)[labels != UNSURE].float().mean().item()
    print(f"{right:.2%} of the tiles of new skins are named right")
    settings = f"--seed {options.seed} --scenes {options.scenes} --epochs {options.epochs}"
    origin = {
        "command": f"python training/fit_reader.py FONTS {settings}",
        "python": python_version(),
        **{name: version(name) for name in ("numpy", "pillow", "torch")},
        "fonts": sorted(family[0].stem.partition("-")[0] for family in fonts.families),
    }
    np.savez_compressed(options.output, origin=json.dumps(origin), **in_whole_numbers(network))


if __name__ == "__main__":
    main()
