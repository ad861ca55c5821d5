"""Write the tunes in tools/tunes.py to data/sounds/music as loops. Run with `python tools/music.py`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import cycle
from pathlib import Path

from synth import (
    REED,
    Instrument,
    Sound,
    bell,
    envelope,
    flute,
    gain,
    horn,
    loop,
    marimba,
    master_loop,
    mix,
    noise,
    note,
    sweep,
    tone,
    woodblock,
    write_wav,
)
from tunes import CHORDS, TUNES, Tune

OUTPUT_DIR = Path(__file__).resolve().parent.parent / "data" / "sounds" / "music"

LOUDNESS = -23  # In dBFS, 8 dB below the reward effects.
HURRY = 1.3  # How much quicker a hurried tune goes.
OFFBEAT = 0.85  # The level of notes between the beats.

Cue = tuple[float, Sound]


def pluck(pitch: float, duration: float) -> Sound:
    """Pluck a nylon string, whose brightness dies first."""
    snap = envelope(tone(pitch, duration, (0.2, 1, 0.7, 0.4, 0.25, 0.1)), decay=70)
    return mix(envelope(tone(pitch, duration, (1, 0.3)), decay=30), gain(snap, 0.7))


def bass(pitch: float, duration: float) -> Sound:
    """Pluck a double bass, with enough overtones to carry on small speakers."""
    return envelope(tone(pitch, duration, (1, 0.6, 0.25, 0.1)), attack=0.008, decay=12, release=0.06)


def reed(pitch: float, duration: float) -> Sound:
    """Squeeze a concertina, whose paired reeds beat against each other."""
    reeds = mix(tone(pitch, duration, REED), gain(tone(pitch * 1.005, duration, REED), 0.4))
    return envelope(reeds, attack=0.02, decay=3, release=0.06)


def keys(pitch: float, duration: float) -> Sound:
    """Play a mellow electric piano."""
    tine = envelope(tone(pitch * 4, duration), decay=80)
    return mix(envelope(tone(pitch, duration, (1, 0.35, 0.12)), decay=16, release=0.08), gain(tine, 0.12))


def pad(pitch: float, duration: float) -> Sound:
    """Swell softly in and out."""
    return envelope(tone(pitch, duration, (1, 0.15)), attack=duration / 3, release=duration / 2)


# Each instrument, its level, and the seconds it rings on after its note ends.
INSTRUMENTS: dict[str, tuple[Instrument, float, float]] = {
    "marimba": (marimba, 1.0, 0.35),
    "bell": (bell, 0.95, 0.9),
    "flute": (flute, 0.65, 0.06),
    "reed": (reed, 0.9, 0.02),
    "horn": (horn, 1.15, 0.03),
    "keys": (keys, 0.95, 0.12),
    "bass": (bass, 0.7, 0.04),
    "pluck": (pluck, 0.2, 0.3),
    "squeeze": (reed, 0.22, 0.0),
    "comp": (keys, 0.2, 0.08),
    "pad": (pad, 0.06, 0.5),
}

DRUMS = {
    "k": gain(envelope(sweep(150, 48, 0.14), decay=26), 0.55),  # Kick
    "n": gain(envelope(mix(noise(1900, 0.13, 0.7), gain(tone(196, 0.13), 0.4)), decay=38), 0.4),  # Snare
    "h": gain(envelope(noise(7000, 0.07, 1.5, seed=1), decay=32), 0.2),  # Hi-hat
    "s": gain(envelope(noise(5000, 0.08, 1.5, seed=2), attack=0.015, decay=24), 0.15),  # Shaker
    "w": gain(woodblock(note("G5"), 0.07), 0.25),  # Woodblock
}


@cache
def play(instrument: str, name: str, duration: float, accent: float) -> Sound:
    """Play one note. Tunes repeat most of theirs, so each is synthesised only once."""
    voice, level, ring = INSTRUMENTS[instrument]
    return gain(voice(note(name), duration + ring), level * accent)


def bars(text: str) -> list[list[str]]:
    """Split a melody or a pattern into bars of steps."""
    return [bar.split() for bar in text.split("|")]


def events(tune: Tune, score: Sequence[Sequence[str]]) -> Iterator[tuple[int, str, float, float, float]]:
    """Yield the bar, symbol, start, duration and accent of each step that sounds."""
    width = len(bars(tune.bass)[0])
    if any(len(bar) != width for bar in score):
        raise ValueError(f"Every bar needs {width} steps: {score}")

    def time(step: int) -> float:
        return (step + tune.swing * (step % 2)) * tune.step

    steps = [symbol for bar in score for symbol in bar]
    for start, symbol in enumerate(steps):
        if symbol not in ".-":
            end = next((i for i in range(start + 1, len(steps)) if steps[i] != "."), len(steps))
            accent = OFFBEAT if start % (width // 2) else 1.0
            yield start // width, symbol, time(start), round(time(end) - time(start), 3), accent


def cues(tune: Tune) -> Iterator[Cue]:
    """Yield every note and drum beat of a tune."""
    phrases = [tune.phrases[letter] for letter in tune.form]
    melody = [bar for phrase in phrases for bar in bars(phrase.melody)]
    harmony = [(phrase.lead, *CHORDS[chord]) for phrase in phrases for chord in phrase.chords.split()]
    leads, roots, voicings = zip(*harmony, strict=True)

    def repeated(pattern: str) -> list[list[str]]:
        return [bar for bar, _ in zip(cycle(bars(pattern)), melody)]

    for bar, name, start, duration, accent in events(tune, melody):
        yield start, play(leads[bar], name, duration, accent)
    for instrument, pattern in {"bass": tune.bass, **tune.backing}.items():
        chords = roots if instrument == "bass" else voicings
        for bar, picks, start, duration, accent in events(tune, repeated(pattern)):
            for pick in picks:
                yield start, play(instrument, chords[bar].split()[int(pick)], duration, accent)
    for _, drums, start, _, accent in events(tune, repeated(tune.drums)):
        for drum in drums:
            yield start, gain(DRUMS[drum], accent)


def render(tune: Tune) -> Sound:
    """Play a tune once round, as a mastered loop."""
    steps = sum(len(bar) for letter in tune.form for bar in bars(tune.phrases[letter].melody))
    return master_loop(loop(steps * tune.step, cues(tune)), LOUDNESS)


def hurried(tune: Tune) -> Tune:
    """Return the short, quick version of a tune that ends a round."""
    return replace(tune, step=tune.step / HURRY, drums=tune.hurry_drums, form=tune.hurry_form)


def main() -> None:
    """Render and save every loop."""
    OUTPUT_DIR.mkdir(parents=True, exist_ok=True)
    for name, tune in TUNES.items():
        write_wav(OUTPUT_DIR / f"{name}.wav", render(tune))
        if tune.hurry_drums:
            write_wav(OUTPUT_DIR / f"{name}_hurry.wav", render(hurried(tune)))


if __name__ == "__main__":
    main()
