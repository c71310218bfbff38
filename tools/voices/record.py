"""Remakes assets/voices: for each co-driver, one Ogg Opus file and its Audacity label track."""
import argparse

import numpy as np
import soundfile

from phrases import all_lines
from signals import INTERCOM_RATE_HZ, ROOT
from speakers import take_of

CAST = {"man": "bm_lewis", "woman": "bf_isabella"}
# The silence keeps the codec from smearing one take into the next.
GAP_SAMPLES = 400
BITS_A_SECOND = 16_000
# libsndfile maps its levels from 0 to 1 on to Opus's bit rates from 256,000 down to 6,000.
COMPRESSION = 1 - (BITS_A_SECOND - 6000) / 250_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=CAST, help="remake one co-driver")
    only = parser.parse_args().only
    folder = ROOT / "assets" / "voices"
    folder.mkdir(exist_ok=True)
    for role, speaker in CAST.items():
        if only not in (None, role):
            continue
        labels = []
        with soundfile.SoundFile(folder / f"{role}.ogg", "w", INTERCOM_RATE_HZ, 1, "OPUS",
                                 compression_level=COMPRESSION) as file:
            for line in all_lines():
                take = take_of(speaker, line.text, line.delivery)
                start_s = file.frames / INTERCOM_RATE_HZ
                end_s = start_s + len(take) / INTERCOM_RATE_HZ
                labels.append(f"{start_s:.3f}\t{end_s:.3f}\t{line.label}\n")
                file.write(np.pad(take, (0, GAP_SAMPLES)))
        (folder / f"{role}.txt").write_text("".join(labels))
        print(f"{role}: {len(labels)} takes, {end_s:.0f} s")


if __name__ == "__main__":
    main()
