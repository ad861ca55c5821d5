"""Write the sound effects to data/sounds. Run with `python tools/sounds.py`.

Every note comes from C major pentatonic (C, D, E, G, A), so effects that overlap stay in harmony.
"""

import random
from pathlib import Path

from synth import (
    FLUTE,
    REED,
    Sound,
    bell,
    delay,
    envelope,
    flute,
    gain,
    horn,
    marimba,
    master,
    melody,
    mix,
    noise,
    note,
    sequence,
    sweep,
    tone,
    woodblock,
    write_wav,
)

OUTPUT_DIR = Path(__file__).resolve().parent.parent / "data" / "sounds"

# Loudness in dBFS: the more often an effect plays, the quieter it is.
BACKGROUND = -30
FAINT = -27
QUIET = -23
NORMAL = -19
LOUD = -15


def bloop(start: str, end: str, duration: float) -> Sound:
    """A rubbery slide between two notes."""
    return envelope(sweep(note(start), note(end), duration, FLUTE), attack=0.005, decay=16)


def rustle(pitch: float, duration: float, level: float) -> Sound:
    """A puff of noise that gives an impact its texture."""
    return gain(envelope(noise(pitch, duration, resonance=2), attack=0.002, decay=30), level)


def groan(start: str, end: str, duration: float) -> Sound:
    """A wavering, voice-like slide between two notes."""
    voice = sweep(note(start), note(end), duration, REED, vibrato=0.7)
    return envelope(voice, attack=0.025, decay=5, release=duration / 2)


def whistle(duration: float) -> Sound:
    """A breathy blast on a referee's whistle, with two close pitches beating like the pea."""
    pitch = note("G6")
    pea = gain(tone(pitch + 32, duration), 0.5)
    breath = gain(noise(pitch, duration, resonance=6), 0.3)
    return envelope(mix(tone(pitch, duration), pea, breath), attack=0.02, decay=3, release=duration / 3)


def cash_register() -> Sound:
    """A drawer that rattles open, then rings."""
    drawer = sequence(0.04, rustle(1400, 0.05, 0.7), rustle(2400, 0.06, 0.7))
    return mix(drawer, delay(melody(bell, "G5 C6 E6", 0.035, 0.55), 0.09))


def fanfare() -> Sound:
    """A marimba run that lands on a ringing chord."""
    run = melody(marimba, "G4 C5 E5 G5 - E5 A5", 0.11, 0.35)
    bass = melody(marimba, "C4 - - E4 - - G3", 0.11, 0.4)
    chord = mix(gain(melody(flute, "C4 E5 G5", 0, 0.8), 0.3), bell(note("C6"), 0.95))
    return mix(run, gain(bass, 0.6), delay(chord, 0.88))


def lament() -> Sound:
    """A drooping horn line that settles on A minor."""
    chord = mix(horn(note("A3"), 0.75), gain(melody(marimba, "C4 E4", 0, 0.75), 0.25))
    return mix(melody(horn, "E4 D4 C4", 0.26, 0.25), delay(chord, 0.78))


def hiss(pitch: float, duration: float, level: float) -> Sound:
    """A steady rush of noise, whose soft ends let one follow another without a click."""
    return gain(envelope(noise(pitch, duration, resonance=1.5, seed=1), attack=0.08, release=0.1), level)


def crackle(pitch: float, duration: float, count: int) -> Sound:
    """Tiny pops around a pitch, at uneven times and strengths."""
    rng = random.Random(count)
    pops = []
    for i in range(count):
        pop = envelope(noise(pitch * rng.uniform(0.6, 1.4), 0.02, resonance=3, seed=i), 0.001, 30, 0.005)
        pops.append(delay(gain(pop, rng.uniform(0.4, 1)), duration * (i + rng.random()) / count))
    return mix(*pops)


def bubble(pitch: float, duration: float) -> Sound:
    """A bubble that rises in pitch as it bursts."""
    return envelope(sweep(pitch, pitch * 1.5, duration), attack=0.006, decay=22)


def whoosh(start: str, end: str, duration: float) -> Sound:
    """Air that rushes from one pitch to another, as overlapping swells of noise."""
    swells = 6
    step = duration / (swells + 1)
    pitches = (note(start) * (note(end) / note(start)) ** (i / (swells - 1)) for i in range(swells))
    bands = (envelope(noise(pitch, 2 * step, 3, seed=i), step, 0, step) for i, pitch in enumerate(pitches))
    return envelope(sequence(step, *bands), attack=duration / 4, decay=4, release=duration / 3)


def simmer() -> Sound:
    """Fat, slow bubbles over a low rumble."""
    large = melody(bubble, "G3 - - D4 - A3 - - E4 -", 0.05, 0.11)
    small = melody(bubble, "- - A4 - - - - C5 - G4", 0.05, 0.07)
    return mix(large, gain(small, 0.45), hiss(300, 0.62, 0.15))


def motor() -> Sound:
    """A small motor's hum, with the swish of its beater."""
    hum = mix(tone(note("G3"), 0.62, REED, vibrato=0.25), gain(tone(note("D4"), 0.62, FLUTE, vibrato=0.25), 0.25))
    return mix(envelope(hum, attack=0.08, release=0.1), gain(sequence(0.25, *[whoosh("C6", "G6", 0.25)] * 2), 0.3))


def slosh() -> Sound:
    """Water that is pushed away and back, and drips."""
    water = sequence(0.24, whoosh("G5", "G6", 0.3), gain(whoosh("E6", "E5", 0.3), 0.8))
    return mix(water, gain(melody(bubble, "- E5 A5 - - C6 G5", 0.065, 0.06), 0.4))


def smoke_alarm() -> Sound:
    """Three quick, round beeps."""
    beep = envelope(tone(note("A5"), 0.085, FLUTE), attack=0.008, decay=2, release=0.025)
    return sequence(0.125, beep, beep, beep)


def blaze() -> Sound:
    """A fire that catches with a thump, roars up and crackles."""
    return mix(gain(bloop("C3", "G2", 0.3), 0.6), whoosh("G3", "C6", 0.6), delay(gain(crackle(1800, 0.4, 7), 0.6), 0.3))


def quench() -> Sound:
    """A dying hiss, then two notes of relief."""
    steam = envelope(whoosh("G7", "G5", 0.45), decay=8)
    return sequence(0.28, steam, gain(melody(marimba, "G4 C5", 0.09, 0.25), 0.5))


def effects() -> dict[str, tuple[int, Sound]]:
    """Return the loudness and sound of every effect, by name."""
    return {
        # Menus
        "menu_move": (FAINT, marimba(note("G5"), 0.08)),
        "menu_confirm": (NORMAL, melody(marimba, "G5 C6", 0.06, 0.2)),
        "menu_back": (QUIET, melody(marimba, "E5 C5", 0.06, 0.18)),
        "buy": (LOUD, sequence(0.11, melody(bell, "A6 E6 G6", 0.035, 0.1), melody(bell, "G5 C6", 0, 0.28))),
        # The clock
        "count": (NORMAL, flute(note("G4"), 0.16)),
        "go": (LOUD, melody(flute, "C5 G5 C6", 0, 0.38)),
        "tick": (FAINT, woodblock(note("C6"), 0.06)),
        "clock_out": (NORMAL, melody(bell, "G5 E5 C5", 0.11, 0.4)),
        "round_over": (NORMAL, sequence(0.17, whistle(0.12), whistle(0.48))),
        # Cooking
        "pick_up": (QUIET, bloop("G4", "G5", 0.09)),
        "put_down": (QUIET, mix(bloop("E5", "E4", 0.09), rustle(800, 0.04, 0.3))),
        "chop": (FAINT, mix(woodblock(note("E4"), 0.09), rustle(2200, 0.035, 0.7))),
        "layer": (QUIET, mix(bloop("C5", "G3", 0.13), rustle(600, 0.07, 0.45))),
        "topping": (FAINT, mix(melody(woodblock, "E6 A6 G6", 0.03, 0.04), rustle(4000, 0.1, 0.25))),
        "salad_ready": (NORMAL, melody(marimba, "E5 G5 C6", 0.06, 0.26)),
        "refuse": (QUIET, sequence(0.11, bloop("C4", "A3", 0.09), bloop("A3", "G3", 0.12))),
        "trash": (QUIET, sequence(0.09, rustle(1500, 0.2, 1), woodblock(note("A3"), 0.18))),
        # Stations at work, each of which repeats twice a second
        "sizzle": (BACKGROUND, mix(hiss(4200, 0.62, 0.5), crackle(3200, 0.5, 19))),
        "boil": (FAINT, simmer()),
        "whirr": (BACKGROUND, motor()),
        "splash": (BACKGROUND, slosh()),
        # Stations that have finished
        "ding": (NORMAL, mix(bell(note("G6"), 0.8), gain(bell(note("G5"), 0.5), 0.3))),
        "washed": (NORMAL, sequence(0.08, bubble(note("G5"), 0.07), melody(bell, "D6 A6", 0.07, 0.3))),
        # Fire
        "smoke_alarm": (NORMAL, smoke_alarm()),
        "burnt": (NORMAL, mix(rustle(2400, 0.5, 0.8), delay(groan("E4", "E3", 0.4), 0.06))),
        "fire_start": (LOUD, blaze()),
        "fire": (FAINT, mix(hiss(220, 0.62, 0.3), crackle(1700, 0.5, 9))),
        "beat": (QUIET, mix(bloop("G3", "C3", 0.11), rustle(700, 0.12, 1.2))),
        "fire_out": (NORMAL, quench()),
        # Teamwork
        "throw": (QUIET, mix(whoosh("G5", "G6", 0.22), gain(bloop("C5", "C6", 0.2), 0.35))),
        "catch": (QUIET, mix(rustle(1200, 0.04, 0.8), delay(melody(marimba, "A5 D6", 0.045, 0.12), 0.01))),
        "land": (
            QUIET,
            sequence(0.12, mix(bloop("D4", "D3", 0.1), rustle(500, 0.06, 0.6)), gain(bloop("D4", "G3", 0.07), 0.35)),
        ),
        "dash": (QUIET, whoosh("C7", "C5", 0.25)),
        # Customers
        "arrive": (NORMAL, melody(bell, "E6 C6", 0.13, 0.5)),
        "worry": (QUIET, envelope(sweep(note("A4"), note("G4"), 0.36, FLUTE, vibrato=1.2), 0.03, 4, 0.12)),
        "served": (LOUD, cash_register()),
        "wrong": (NORMAL, sequence(0.13, horn(note("E3"), 0.11), horn(note("C3"), 0.25))),
        "walkout": (NORMAL, sequence(0.15, groan("A3", "G3", 0.14), groan("G3", "A2", 0.45))),
        # Rewards
        "booster_drop": (NORMAL, sequence(0.18, bloop("G6", "G5", 0.2), melody(marimba, "C5 C5", 0.08, 0.1))),
        "booster_collect": (LOUD, mix(bloop("C4", "C6", 0.2), melody(marimba, "G5 A5 C6 D6 E6", 0.04, 0.22))),
        "coin": (QUIET, sequence(0.05, bell(note("E6"), 0.08), bell(note("A6"), 0.22))),
        "perfect": (LOUD, melody(bell, "C5 E5 G5 C6 E6 G6", 0.05, 0.35)),
        # Results
        "star": (LOUD, mix(marimba(note("C5"), 0.18), melody(bell, "C6 G6", 0.04, 0.35))),
        "win": (LOUD, fanfare()),
        "lose": (NORMAL, lament()),
    }


def main() -> None:
    """Master and save every effect."""
    OUTPUT_DIR.mkdir(parents=True, exist_ok=True)
    for name, (loudness, sound) in effects().items():
        write_wav(OUTPUT_DIR / f"{name}.wav", master(sound, loudness))


if __name__ == "__main__":
    main()
