"""Compares speakers by how well Whisper understands their calls in noise."""
import argparse

import numpy as np
from scipy import signal

from phrases import CALM
from recogniser import RATE_HZ, Score, Whisper
from signals import INTERCOM_RATE_HZ, Samples, resampled
from speakers import take_of

CANDIDATES = ["en_US-john-medium", "bm_george", "bm_daniel", "bm_lewis",
              "en_US-ljspeech-medium", "en_GB-cori-high", "bf_emma", "bf_isabella"]
CALLS = ["four left tightens", "six right", "two left", "hairpin right", "five left plus",
         "three right", "one left", "square right", "long two right", "six left", "five right",
         "three left minus", "one right", "open hairpin left", "four right", "into two right"]
SIGNAL_TO_NOISE_DB = [6, 3, 0]


def in_noise(call: Samples, ratio_db: float, random: np.random.Generator) -> Samples:
    call = np.pad(call / call.std(), RATE_HZ // 8)
    noise = signal.lfilter([1], [1, -0.8], random.normal(size=len(call)))
    return np.asarray(0.1 * (call + noise / noise.std() * 10 ** (-ratio_db / 20)), np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speakers", nargs="*", default=CANDIDATES)
    whisper = Whisper("base.en")
    for name in parser.parse_args().speakers:
        takes = [resampled(take_of(name, call, CALM), INTERCOM_RATE_HZ, RATE_HZ) for call in CALLS]
        random = np.random.default_rng(1)
        score = Score()
        for ratio_db in SIGNAL_TO_NOISE_DB:
            score.add(CALLS, whisper.transcribe([in_noise(x, ratio_db, random) for x in takes]))
        print(f"{name}: {score}, {sum(map(len, takes)) / RATE_HZ / len(takes):.2f} s a call",
              *sorted(set(score.mistakes)), sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
