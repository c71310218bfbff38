"""The co-driver's script. The game covers each call with the fewest of these phrases."""
from dataclasses import dataclass
from itertools import product

from recogniser import DISTANCES
from speakers import Delivery

CALM = Delivery(1.3)
CALM_AGAIN = Delivery(1.27, 1.06, ".")
URGENT = Delivery(1.4, 1.17, "!")
URGENT_AGAIN = Delivery(1.36, 1.24, ",")
LEADING = Delivery(1.5, 1.03)  # It is for a word that leads into the next.
CHATTING = Delivery(1.15, 1.05, "")
ALARMED = Delivery(1.25, 1.2, "")

SPELLINGS = {**DISTANCES, "openhairpin": "open hairpin", "verylong": "very long", "ok": "okay",
             "badcamber": "bad camber", "dontcut": "don't cut", "t_junction": "tee junction",
             "countdown_1": "one", "countdown_2": "two", "countdown_3": "three"}

# In a pattern, "a/b c" stands for "a c" and "b c".
SIDE = "left/right"
NUMBER = "six/five/four/three/two/one"
GRADE = f"{NUMBER}/openhairpin/hairpin/square"
OBSTACLE = "rocks/ditch/tree/post/drop/logs"
SCRIPT = [
    (LEADING, ["and/into/over/through/long/verylong/short/turn/small/big/flat/late/early",
               "/".join(DISTANCES)]),
    (CALM, [f"{GRADE}/{SIDE}/plus/minus/opens/tightens/narrows/widens/inside/outside",
            "care/caution/brake/slowing/uphill/downhill/straight/straight_on/ok/stop_ditch",
            "junction/crossroads/t_junction/fork/cut/dontcut",
            f"{OBSTACLE}/crest/jump/jump_maybe/gate/bridge/mud/ruts/ice/badcamber/rough/slippy",
            "dip/bump/bumpy/chicane/water/tunnel/bank/snow_bank/berm/farmyard/village",
            "keep_in/keep_out/keep_left/keep_right/keep_middle",
            "onto_tarmac/onto_snow/onto_gravel/onto_mud/onto_ice",
            "countdown_3/countdown_2/countdown_1",
            f"{GRADE}/flat {SIDE}",
            f"and/into {GRADE} {SIDE}",
            f"{NUMBER} {SIDE} plus/minus",
            f"six/five/four/three/two {SIDE} tightens/cut",
            f"five/four/three/two {SIDE} opens",
            f"long/verylong/short five/four/three/two {SIDE}",
            f"long/short six {SIDE}",
            f"short five/four {SIDE} plus",
            f"long five/four/three {SIDE} tightens",
            f"verylong three {SIDE} tightens",
            f"dontcut {OBSTACLE} inside",
            f"{OBSTACLE} inside/outside",
            f"rocks/tree/post/drop/logs {SIDE}",
            "keep_in drop outside",
            "over crest/jump/bridge", "flat over crest", "small jump", "over small/big jump",
            "through water/village/tunnel/gate", "narrows gate", "crossroads/junction straight_on",
            "tightens three/two/one"]),
    (CALM_AGAIN, ["30/50/70/100", f"six/five/four/three {SIDE}", "cut/dontcut", "over crest"]),
    (URGENT, ["go/care/caution/brake/dontcut/tightens/narrows/crest/jump/slippy/badcamber",
              "30/50/70/100",
              f"{GRADE}/chicane {SIDE}",
              f"and/into three/two/one/hairpin {SIDE}",
              f"long two {SIDE}", f"long/verylong two {SIDE} tightens",
              f"three/two {SIDE} tightens", f"one {SIDE} minus",
              f"turn one/two/hairpin/openhairpin {SIDE}",
              f"dontcut {OBSTACLE} inside", "drop outside", "keep_in drop outside",
              "over big jump"]),
    (URGENT_AGAIN, ["caution", f"two/hairpin/square {SIDE}"]),
]

# These are the names of `game::Remark`, with each way to say it.
REMARKS = {
    "start": (CHATTING, ["Okay, here we go.", "Ready? Nice and clean."]),
    "split_ahead": (CHATTING, ["We're up at the split.", "Good split, keep it going."]),
    "split_behind": (CHATTING, ["We're a little down.", "Just behind at the split."]),
    "split_far_behind": (CHATTING, ["We're losing time, push on."]),
    "knock": (ALARMED, ["We're okay, keep going!", "It's fine, go, go!"]),
    "rolled": (ALARMED, ["Are you okay?"]),
    "wrong_way": (ALARMED, ["Wrong way! Turn round!"]),
    "engine_damage": (CHATTING, ["The engine's sick."]),
    "gearbox_damage": (CHATTING, ["The gearbox is damaged."]),
    "steering_damage": (CHATTING, ["The steering's bent."]),
    "suspension_damage": (CHATTING, ["We've broken the suspension."]),
    "brake_damage": (CHATTING, ["Careful, the brakes are going."]),
    "front_puncture": (ALARMED, ["Puncture, at the front!"]),
    "rear_puncture": (ALARMED, ["Puncture, at the back!"]),
    "finish": (CHATTING, ["And over the finish.", "And that's the finish."]),
    "fastest": (ALARMED, ["Fastest time! Well done!", "Yes! That's the quickest!"]),
    "podium": (CHATTING, ["Top three. Good job."]),
    "off_the_pace": (CHATTING, ["We lost some time in there."]),
    "retired": (CHATTING, ["That's it. We're out."]),
}


@dataclass(frozen=True)
class Line:
    label: str  # It is the game's words, and ends in "!" for an urgent take.
    text: str
    delivery: Delivery


def all_lines() -> list[Line]:
    lines = []
    for delivery, patterns in SCRIPT:
        mark = "!" if delivery in (URGENT, URGENT_AGAIN) else ""
        for pattern in patterns:
            for words in product(*(part.split("/") for part in pattern.split())):
                text = " ".join(SPELLINGS.get(word, word.replace("_", " ")) for word in words)
                lines.append(Line(" ".join(words) + mark, text, delivery))
    for name, (delivery, texts) in REMARKS.items():
        lines += [Line(name, text, delivery) for text in texts]
    return lines
