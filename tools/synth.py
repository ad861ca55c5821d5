"""Building blocks for synthesised audio.

A sound is a list of mono samples. Times are in seconds and pitches in hertz. Every block returns a new
sound, and the same arguments always give the same samples.
"""

import math
import random
import wave
from array import array
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from pathlib import Path

Sound = list[float]
Timbre = Sequence[float]  # The level of each harmonic, fundamental first.
Instrument = Callable[[float, float], Sound]  # Plays a pitch for a duration.

SAMPLE_RATE = 22050
PEAK_LIMIT = 0.8

SINE: Timbre = (1.0,)
FLUTE: Timbre = (1.0, 0.25, 0.1)
REED: Timbre = (1.0, 0.6, 0.55, 0.3, 0.25, 0.12, 0.08)

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_HIGHEST_PARTIAL = 0.4 * SAMPLE_RATE  # Safely below the Nyquist frequency, so that nothing aliases.


def note(name: str) -> float:
    """Return the pitch of a note such as "A4" or "G#4"."""
    midi = 12 * (int(name[-1]) + 1) + _SEMITONES[name[0]] + name.count("#")
    return 440 * 2 ** ((midi - 69) / 12)


def _sample_count(duration: float) -> int:
    return round(duration * SAMPLE_RATE)


# Sources


def sweep(start: float, end: float, duration: float, timbre: Timbre = SINE, vibrato: float = 0.0) -> Sound:
    """Glide from one pitch to another, wavering by `vibrato` semitones nine times a second."""
    highest = max(start, end) * 2 ** (vibrato / 12)
    harmonics = [(n, level) for n, level in enumerate(timbre, 1) if n * highest < _HIGHEST_PARTIAL]
    count = _sample_count(duration)
    sound = []
    phase = 0.0
    for i in range(count):
        sound.append(sum(level * math.sin(n * phase) for n, level in harmonics) / sum(timbre))
        waver = 2 ** (vibrato / 12 * math.sin(math.tau * 9 * i / SAMPLE_RATE))
        phase += math.tau * start * (end / start) ** (i / count) * waver / SAMPLE_RATE
    return sound


def tone(pitch: float, duration: float, timbre: Timbre = SINE, vibrato: float = 0.0) -> Sound:
    """Hold one pitch."""
    return sweep(pitch, pitch, duration, timbre, vibrato)


def noise(pitch: float, duration: float, resonance: float = 1.0, seed: int = 0) -> Sound:
    """Band-pass white noise around a pitch. More resonance gives a narrower band."""
    angle = math.tau * pitch / SAMPLE_RATE
    width = math.sin(angle) / (2 * resonance)
    rng = random.Random(seed)
    sound = []
    x1 = x2 = y1 = y2 = 0.0
    for _ in range(_sample_count(duration)):
        x = rng.uniform(-1, 1)
        y = (width * (x - x2) + 2 * math.cos(angle) * y1 - (1 - width) * y2) / (1 + width)
        x1, x2, y1, y2 = x, x1, y, y1
        sound.append(y)
    return gain(sound, 1 / max(map(abs, sound)))


# Shaping and arranging


def gain(sound: Sound, level: float) -> Sound:
    """Scale a sound's amplitude."""
    return [sample * level for sample in sound]


def envelope(sound: Sound, attack: float = 0.003, decay: float = 0.0, release: float = 0.015) -> Sound:
    """Fade in over `attack` and out over `release`, falling by `decay` decibels along the way."""

    def fade(samples: int, duration: float) -> float:
        return 1.0 if samples >= duration * SAMPLE_RATE else _ease(samples / (duration * SAMPLE_RATE))

    last = len(sound) - 1
    return [
        sample * fade(i, attack) * fade(last - i, release) * _amplitude(-decay * i / len(sound))
        for i, sample in enumerate(sound)
    ]


def _ease(progress: float) -> float:
    return (1 - math.cos(math.pi * progress)) / 2


def _amplitude(decibels: float) -> float:
    return 10 ** (decibels / 20)


def delay(sound: Sound, duration: float) -> Sound:
    """Put silence before a sound."""
    return [0.0] * _sample_count(duration) + sound


def mix(*sounds: Sound) -> Sound:
    """Play sounds together."""
    return [sum(samples) for samples in zip_longest(*sounds, fillvalue=0.0)]


def sequence(step: float, *sounds: Sound) -> Sound:
    """Start one sound every `step`, letting each ring on under the next."""
    return mix(*(delay(sound, i * step) for i, sound in enumerate(sounds)))


def melody(instrument: Instrument, notes: str, step: float, duration: float) -> Sound:
    """Play notes such as "C5 E5 - G5", where a dash is a rest. A step of zero makes a chord."""
    return sequence(step, *([] if name == "-" else instrument(note(name), duration) for name in notes.split()))


def loop(duration: float, cues: Iterable[tuple[float, Sound]]) -> Sound:
    """Start each sound at its time. Whatever rings past the end wraps round to the start."""
    count = _sample_count(duration)
    result = [0.0] * count
    for start, sound in cues:
        for i, sample in enumerate(sound, _sample_count(start)):
            result[i % count] += sample
    return result


# Instruments


def _strike(pitch: float, duration: float, partials: Sequence[tuple[float, float, float]]) -> Sound:
    """Ring a struck object, given the pitch ratio, level and decay of each partial."""
    return mix(*(gain(envelope(tone(pitch * ratio, duration), decay=decay), level) for ratio, level, decay in partials))


def marimba(pitch: float, duration: float) -> Sound:
    """Strike a warm wooden bar."""
    return _strike(pitch, duration, [(1, 0.8, 36), (4, 0.16, 110), (10, 0.03, 300)])


def bell(pitch: float, duration: float) -> Sound:
    """Ring a small bright bell."""
    return _strike(pitch, duration, [(1, 0.6, 36), (2, 0.2, 48), (2.76, 0.13, 64), (5.4, 0.05, 110)])


def woodblock(pitch: float, duration: float) -> Sound:
    """Knock on hollow wood."""
    return _strike(pitch, duration, [(1, 0.6, 48), (1.58, 0.28, 70), (2.63, 0.16, 100)])


def flute(pitch: float, duration: float) -> Sound:
    """Blow a soft, round note."""
    return envelope(tone(pitch, duration, FLUTE), attack=0.01, decay=5, release=duration / 2)


def horn(pitch: float, duration: float) -> Sound:
    """Blow a buzzy toy horn."""
    return envelope(tone(pitch, duration, REED, vibrato=0.2), attack=0.02, decay=4, release=duration / 3)


# Output


def _remove_offset(sound: Sound) -> Sound:
    """Cancel the mean with a smooth hump, which leaves both ends untouched."""
    hump = [_ease(2 * i / (len(sound) - 1)) for i in range(len(sound))]
    return mix(sound, gain(hump, -sum(sound) / sum(hump)))


def _loudest_rms(sound: Sound) -> float:
    """Measure the loudest tenth of a second, roughly the span over which the ear judges loudness."""
    window = _sample_count(0.1)
    starts = range(0, len(sound), window // 8)
    return max(math.hypot(*sound[start : start + window]) for start in starts) / math.sqrt(window)


def master(sound: Sound, loudness: float) -> Sound:
    """Silence the ends, remove DC offset and scale to `loudness` dBFS, as far as PEAK_LIMIT allows."""
    return _normalise(_remove_offset(envelope(sound, attack=0.001, release=0.005)), loudness)


def master_loop(sound: Sound, loudness: float) -> Sound:
    """Master a loop, whose ends must meet each other rather than fall silent."""
    offset = sum(sound) / len(sound)
    return _normalise([sample - offset for sample in sound], loudness)


def _normalise(sound: Sound, loudness: float) -> Sound:
    return gain(sound, min(_amplitude(loudness) / _loudest_rms(sound), PEAK_LIMIT / max(map(abs, sound))))


def write_wav(path: Path, sound: Sound) -> None:
    """Save a mastered sound as a mono 16-bit WAV file."""
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(SAMPLE_RATE)
        file.writeframes(array("h", (round(sample * 32767) for sample in sound)))
