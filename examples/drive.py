#!/usr/bin/env python3
"""Drives a stage through Hairpin's pipe: python3 drive.py HAIRPIN STAGE"""

import json
import subprocess
import sys

STRAIGHT_M_PER_S = 19.0
BEND_M_PER_S = 9.0


def controls(car: dict[str, float]) -> dict[str, float]:
    """Points along the road, and a little towards its middle."""
    error_deg = (car["heading"] - car["road_heading"] + 180) % 360 - 180 - 3 * car["offset"]
    wanted = BEND_M_PER_S if abs(error_deg) > 10 else STRAIGHT_M_PER_S
    return {
        "steer": error_deg / 20,
        "throttle": (wanted - car["speed"]) / 4,
        "brake": (car["speed"] - wanted) / 4,
    }


if len(sys.argv) != 3:
    sys.exit(__doc__)
command = [sys.argv[1], "drive", sys.argv[2], "--driver", "pipe"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
    assert game.stdin and game.stdout
    for report in map(json.loads, game.stdout):
        if "finished" in report:
            print("Finished" if report["finished"] else "Stopped", "in", report["time_s"], "s")
            break
        print(json.dumps(controls(report)), file=game.stdin, flush=True)
