"""Write the sound effects to data/sounds. Run with `python tools/sounds.py`.

Every note comes from C major pentatonic (C, D, E, G, A), so effects that overlap stay in harmony.
"""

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
