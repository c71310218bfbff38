"""The processing that makes a studio take sound like an intercom."""
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage, signal

Samples = NDArray[np.float32]

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "voices"
INTERCOM_RATE_HZ = 12_000


def resampled(samples: Samples, from_hz: int, to_hz: int) -> Samples:
    return np.asarray(signal.resample_poly(samples, to_hz, from_hz), np.float32)


def envelope(samples: Samples, rate_hz: int, seconds: float) -> Samples:
    """Returns the RMS level in a sliding window."""
    power = ndimage.uniform_filter1d(samples.astype(float) ** 2, round(seconds * rate_hz))
    return np.asarray(np.sqrt(np.maximum(power, 0)), np.float32)


def over_intercom(take: Samples, rate_hz: int) -> Samples:
    """Band-limits, trims, compresses and saturates a take, so that it carries over an engine."""
    rate = INTERCOM_RATE_HZ
    sound = resampled(np.pad(take, rate_hz // 20), rate_hz, rate)
    sound = signal.sosfilt(signal.butter(3, [260, 5400], "bandpass", fs=rate, output="sos"), sound)
    # A helmet's small loudspeaker has a presence peak.
    sound = sound + 1.1 * signal.lfilter(*signal.iirpeak(2600, 1.0, fs=rate), sound)

    level = envelope(sound, rate, 0.008)
    audible = np.flatnonzero(level > level.max() * 0.012)
    sound = sound[audible[0]:audible[-1]]

    # Compression at about 2:1 lifts the consonants, which tell "left" from "right" in noise.
    level = envelope(sound, rate, 0.03)
    gain = np.maximum(level / level.max(), 0.06) ** -0.5
    sound = sound * ndimage.gaussian_filter1d(gain, 0.006 * rate)
    sound = np.tanh(sound * 0.3 / np.sqrt(np.mean(sound ** 2))) * 0.85

    from_end_s = np.minimum(np.arange(len(sound)), np.arange(len(sound))[::-1]) / rate
    return np.asarray(sound * np.minimum(from_end_s / 0.006, 1), np.float32)
