"""Measures how many calls Whisper understands in the full mix of whole stages."""
import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import soundfile
from scipy import ndimage

from recogniser import RATE_HZ, Score, Whisper
from signals import Samples, resampled

# Each stage has another car, camera or weather.
RUNS = ["finland-01 --car kestrel --camera chase",
        "greece-01 --car meteor --camera cockpit",
        "france-01 --car freccia --camera bonnet",
        "sweden-01 --car tempesta --camera chase",
        "australia-01 --car badger --camera bumper",
        "kenya-01 --car raijin --camera chase",
        "italy-01 --car mistral --camera cockpit",
        "uk-01 --car courier --camera chase --weather rain",
        "finland-02 --car wren --camera cockpit",
        "greece-02 --car lynx --camera chase"]


def play(program: str, folder: Path, *arguments: str) -> str:
    return subprocess.run([program, *arguments], check=True, stdout=subprocess.PIPE, text=True,
                          env={**os.environ, "HAIRPIN_HOME": str(folder)}).stdout


def record(program: str, folder: Path, *arguments: str) -> Samples:
    path = folder / "run.wav"
    play(program, folder, "drive", *arguments, "--audio", str(path))
    stereo, rate_hz = soundfile.read(path, dtype="float32")
    path.unlink()
    return resampled(stereo.mean(axis=1), rate_hz, RATE_HZ)


def speech_in(mix: Samples, voice_alone: Samples) -> list[Samples]:
    """Cuts out the parts of the mix in which the co-driver speaks, with a margin."""
    speaking = ndimage.maximum_filter1d(np.abs(voice_alone) > 0.01, RATE_HZ * 3 // 10)
    return [mix[part] for part in ndimage.find_objects(ndimage.label(speaking)[0])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the game")
    parser.add_argument("--model", default="base.en", help="one of Whisper's sizes")
    parser.add_argument("--stages", type=int, default=len(RUNS))
    parser.add_argument("--mistakes", action="store_true", help="list the calls that were misheard")
    parser.epilog = "Any other option, such as --co-driver woman, goes to the game."
    options, for_game = parser.parse_known_args()
    whisper = Whisper(options.model)
    score = Score()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for run in RUNS[:options.stages]:
            stage = run.split()[0]
            notes = json.loads(play(options.program, folder, "info", stage, "--json"))["notes"]
            arguments = [*run.split(), *for_game]
            mix = record(options.program, folder, *arguments)
            voice = record(options.program, folder, *arguments, "--effects-volume", "0")
            score.add([note["text"] for note in notes], whisper.transcribe(speech_in(mix, voice)))
            print(f"up to {stage}: {score}", flush=True)
    if options.mistakes:
        print(*score.mistakes, sep="\n")


if __name__ == "__main__":
    main()
