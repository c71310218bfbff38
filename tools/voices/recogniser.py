"""Whisper, and the scoring of what it hears against the calls that were made."""
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from signals import WORK, Samples

RATE_HZ = 16_000
SIDES = {"left", "right"}
GRADES = {"one", "two", "three", "four", "five", "six", "hairpin", "square", "flat"}
DISTANCES = {"30": "thirty", "50": "fifty", "70": "seventy", "100": "hundred", "120": "one twenty",
             "150": "one fifty", "200": "two hundred", "250": "two fifty", "300": "three hundred",
             "400": "four hundred", "500": "five hundred"}
HOMOPHONES = {"won": "one", "to": "two", "too": "two", "for": "four", "fore": "four",
              "write": "right", "wright": "right", "rite": "right"}
# A driver knows the vocabulary too. The prompt has every grade and both sides equally often.
PROMPT = (" Rally pace notes. Thirty, one left, fifty, two right tightens, seventy, three left"
          " plus, hundred, four right minus, don't cut, five left over crest, six right, open"
          " hairpin left, square right, flat, rocks inside.")


def convert_model(source: Path, folder: Path, vocabulary: list[str]) -> None:
    """Writes Whisper's weights for CTranslate2, whose own converter would need all of PyTorch."""
    config = json.loads((source / "config.json").read_text())
    weights = {name.removeprefix("model."): value.astype(np.float32)
               for name, value in load_file(source / "model.safetensors").items()}

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        no_bias = np.zeros(config["d_model"], np.float32)
        spec.bias = np.concatenate([weights.get(f"{name}.bias", no_bias) for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(spec: Any, name: str, *groups: str) -> None:
        norm(spec.layer_norm, f"{name}_layer_norm")
        for layer, group in zip(spec.linear, groups):
            linear(layer, *(f"{name}.{part}_proj" for part in group.split()))

    model = ctranslate2.specs.WhisperSpec(*(
        config[f"{half}_{count}"] for half in ("encoder", "decoder")
        for count in ("layers", "attention_heads")))
    for half, spec in (("encoder", model.encoder), ("decoder", model.decoder)):
        spec.position_encodings.encodings = weights[f"{half}.embed_positions.weight"]
        norm(spec.layer_norm, f"{half}.layer_norm")
        for index, layer in enumerate(spec.layer):
            name = f"{half}.layers.{index}"
            attention(layer.self_attention, f"{name}.self_attn", "q k v", "out")
            if half == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "k v", "out")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
    linear(model.encoder.conv1, "encoder.conv1")
    linear(model.encoder.conv2, "encoder.conv2")
    embeddings = weights["decoder.embed_tokens.weight"]
    model.decoder.embeddings.weight = model.decoder.projection.weight = embeddings
    model.register_vocabulary(vocabulary)
    model.config.suppress_ids = config["suppress_tokens"]
    model.config.suppress_ids_begin = config["begin_suppress_tokens"]
    model.validate()
    model.optimize(quantization="int8")
    folder.mkdir(parents=True, exist_ok=True)
    model.save(str(folder))


def windows_of(calls: list[Samples]) -> Iterator[Samples]:
    """Packs the calls into Whisper's windows of 30 s, with a short silence after each."""
    window = np.zeros(0, np.float32)
    for call in calls:
        if len(window) + len(call) > 29 * RATE_HZ:
            yield window
            window = np.zeros(0, np.float32)
        window = np.concatenate([window, call, np.zeros(RATE_HZ // 4, np.float32)])
    yield window


def words_in(text: str) -> list[str]:
    text = re.sub(r"hair[ -]pin", "hairpin", text.lower().replace("'", ""))
    words = [HOMOPHONES.get(word, word) for word in re.findall(r"\w+", text)]
    return " ".join(DISTANCES.get(word, word) for word in words).split()


class Whisper:
    def __init__(self, name: str) -> None:
        source = Path(snapshot_download(f"openai/whisper-{name}"))
        self.tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
        size = json.loads((source / "config.json").read_text())["vocab_size"]
        vocabulary = [self.tokenizer.id_to_token(token) or f"<|{token}|>" for token in range(size)]
        folder = WORK / f"whisper-{name}"
        if not (folder / "model.bin").exists():
            convert_model(source, folder, vocabulary)
        self.model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        # In figures, "fifty, six right" would come out as "56 right".
        self.figures = [token for token, text in enumerate(vocabulary)
                        if re.search("[0-9]", text) and not text.startswith("<|")]

    def transcribe(self, calls: list[Samples]) -> list[str]:
        special = self.tokenizer.token_to_id
        prompt = [special("<|startofprev|>"),
                  *self.tokenizer.encode(PROMPT, add_special_tokens=False).ids,
                  special("<|startoftranscript|>"), special("<|notimestamps|>")]
        words: list[str] = []
        for window in windows_of(calls):
            padded = np.pad(window, (0, max(30 * RATE_HZ - len(window), 0)))
            features = np.ascontiguousarray(FeatureExtractor()(padded)[None, :, :3000])
            result = self.model.generate(ctranslate2.StorageView.from_array(features), [prompt],
                                         beam_size=1, suppress_tokens=[-1, *self.figures])
            words += words_in(self.tokenizer.decode(result[0].sequences_ids[0]))
        return words


def align(said: list[str], heard: list[str]) -> list[str]:
    """Returns the word that was heard for each that was said, by the least edit distance."""
    cost = [[row + column for column in range(len(heard) + 1)] for row in range(len(said) + 1)]
    for row, word in enumerate(said):
        for column, guess in enumerate(heard):
            # A match outweighs a substitution, so that equal words pair up wherever they can.
            paired = cost[row][column] + (-1 if word == guess else 1)
            cost[row + 1][column + 1] = min(paired, cost[row][column + 1] + 1,
                                            cost[row + 1][column] + 1)
    aligned = [""] * len(said)
    row, column = len(said), len(heard)
    while row and column:
        if cost[row][column] == cost[row - 1][column] + 1:
            row -= 1
        elif cost[row][column] == cost[row][column - 1] + 1:
            column -= 1
        else:
            row, column = row - 1, column - 1
            aligned[row] = heard[column]
    return aligned


@dataclass
class Tally:
    right: int = 0
    count: int = 0

    def add(self, is_right: bool) -> None:
        self.right += is_right
        self.count += 1

    def __str__(self) -> str:
        return f"{self.right}/{self.count} ({100 * self.right / max(self.count, 1):.1f}%)"


class Score:
    """Counts the calls whose every side, and whose grade, was heard. A missing word is wrong."""

    def __init__(self) -> None:
        self.sides, self.grades, self.words = Tally(), Tally(), Tally()
        self.mistakes: list[str] = []

    def add(self, calls: list[str], heard: list[str]) -> None:
        aligned = iter(align([word for call in calls for word in words_in(call)], heard))
        for call in calls:
            said = words_in(call)
            got = [next(aligned) for _ in said]
            for word, guess in zip(said, got):
                self.words.add(word == guess)
            sides = [index for index, word in enumerate(said) if word in SIDES]
            grades = [index - 1 for index in sides if index > 0 and said[index - 1] in GRADES]
            for tally, indices in ((self.sides, sides), (self.grades, grades)):
                if indices:
                    tally.add(all(said[index] == got[index] for index in indices))
            if any(said[index] != got[index] for index in sides + grades):
                self.mistakes.append(f"{call} -> {' '.join(word or '_' for word in got)}")

    def __str__(self) -> str:
        return f"sides {self.sides}, grades {self.grades}, words {self.words}"
