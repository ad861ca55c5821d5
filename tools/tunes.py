"""The tunes that tools/music.py plays, all in C major or A minor so that the effects fit over them.

A bar is a row of equal steps, and "|" ends it. A dot holds the step before and a dash is a rest. Otherwise:

- In a melody, a step is a note, such as "G#4".
- In a backing pattern, it picks from the bar's chord: "0" to "3" for one note, or several, such as "123".
- In a drum pattern, it names drums by their letters in `music.DRUMS`.

Patterns repeat for as long as the tune lasts.
"""

from dataclasses import dataclass

# The bass notes (root, third, fifth, and a note that leads on) and the voicing of each chord.
CHORDS = {
    "C": ("C3 E3 G2 B2", "G3 C4 E4 G4"),
    "Dm": ("D3 F3 A2 C3", "A3 D4 F4 A4"),
    "Em": ("E3 G3 B2 D3", "G3 B3 E4 G4"),
    "F": ("F2 A2 C3 E3", "A3 C4 F4 A4"),
    "G": ("G2 B2 D3 B2", "G3 B3 D4 G4"),
    "Am": ("A2 C3 E3 G2", "A3 C4 E4 A4"),
    "Cmaj7": ("C3 E3 G3 E3", "G3 B3 E4 G4"),
    "Dm7": ("D3 F3 A2 C3", "A3 C4 D4 F4"),
    "E7": ("E2 G#2 B2 G#2", "G#3 B3 D4 E4"),
    "Fmaj7": ("F2 A2 C3 A2", "A3 C4 E4 A4"),
    "G7": ("G2 B2 D3 B2", "G3 B3 D4 F4"),
    "Am7": ("A2 C3 E3 C3", "G3 C4 E4 G4"),
}


@dataclass(frozen=True)
class Phrase:
    """A few bars of melody, with one chord to a bar."""

    lead: str  # A key of `music.INSTRUMENTS`.
    chords: str
    melody: str


@dataclass(frozen=True)
class Tune:
    """Phrases and their backing. "A" and "B" open the two parts, and "a" and "b" answer them."""

    step: float  # Seconds.
    phrases: dict[str, Phrase]
    bass: str
    backing: dict[str, str]  # A pattern for each instrument.
    drums: str
    hurry_drums: str = ""  # Without them, the tune has no hurried version.
    form: str = "AaBb"
    hurry_form: str = "Ab"
    swing: float = 0.0  # How late every second step falls, in steps.


# A slow waltz for a music box.
MENU = Tune(
    step=1 / 3,
    phrases={
        "A": Phrase("bell", "C Em F C", "E5 . . D5 C5 . | G5 . . . E5 . | A5 . . G5 F5 A5 | G5 . . . - -"),
        "a": Phrase("bell", "Am Dm G C", "E5 . . D5 C5 . | A5 . . . F5 . | D5 . . E5 D5 B4 | C5 . . . - -"),
        "B": Phrase("flute", "F G Em Am", "A4 . C5 . F5 . | D5 . . . G5 F5 | E5 . B4 . G5 . | E5 . . . C5 ."),
        "b": Phrase("flute", "F C Dm G", "A4 . C5 . A5 . | G5 . . . E5 . | F5 . . E5 D5 C5 | D5 . . . - -"),
    },
    bass="0 . . . . -",
    backing={"pluck": "- 0 1 2 3 2 | - 0 1 3 2 1", "pad": "012 . . . . ."},
    drums="- - s - s -",
)

# A skipping calypso.
GARDEN = Tune(
    step=0.25,
    phrases={
        "A": Phrase(
            "marimba",
            "C F C G",
            "E5 G5 - E5 C6 . G5 . | A5 . - F5 A5 C6 A5 . | G5 E5 - C5 E5 . G5 E5 | D5 . . - G4 A4 B4 D5",
        ),
        "a": Phrase(
            "marimba",
            "C F G C",
            "E5 G5 - E5 C6 . G5 . | A5 . - F5 A5 C6 D6 C6 | B5 G5 - D5 G5 F5 E5 D5 | C5 . E5 . C5 . - -",
        ),
        "B": Phrase(
            "flute", "Am Em F C", "A5 . . E5 . . A5 B5 | G5 . . E5 . . - - | F5 . . C5 . . F5 A5 | G5 . . E5 . . D5 E5"
        ),
        "b": Phrase(
            "marimba",
            "F C Dm G",
            "A5 A5 - F5 A5 . C6 . | G5 G5 - E5 G5 . C6 . | F5 A5 - F5 D5 E5 F5 A5 | G5 . - G5 F5 . D5 .",
        ),
    },
    bass="0 . - 1 . - 2 -",
    backing={"pluck": "0 123 - 123 0 - 123 2 | 0 123 - 123 1 2 3 2"},
    drums="k s s ws k s w s | k s s ws k ws w s",
    hurry_drums="kh s khn ws kh s khn ws | kh s khn ws kh ns khn nw",
)

# A shanty in 6/8.
HARBOUR = Tune(
    step=1 / 6,
    phrases={
        "A": Phrase("reed", "Am Am G G", "A4 . A4 E5 . E5 | E5 D5 C5 A4 . C5 | B4 . G4 D5 . B4 | G4 A4 B4 D5 . -"),
        "a": Phrase("reed", "Am F Em Am", "A4 . A4 E5 . G5 | A5 . G5 F5 E5 D5 | E5 . D5 B4 . G4 | A4 . . . . -"),
        "B": Phrase("reed", "C C G G", "G5 . . E5 . G5 | G5 A5 G5 E5 . C5 | D5 . . G5 . . | D5 C5 B4 G4 . -"),
        "b": Phrase("reed", "F C E7 Am", "A5 . . F5 . A5 | G5 . E5 C5 D5 E5 | E5 . D5 B4 . G#4 | A4 . . - - E4"),
        # A tin whistle ornaments each opening the second time round.
        "C": Phrase("flute", "Am Am G G", "A5 E5 A5 C6 B5 A5 | E5 A5 B5 C6 . A5 | B5 A5 G5 D5 G5 A5 | B5 A5 G5 D5 . -"),
        "D": Phrase("flute", "C C G G", "C6 . . G5 . C6 | C6 D6 C6 G5 . E5 | G5 A5 B5 D6 . B5 | G5 A5 B5 G5 . -"),
    },
    bass="0 . - 2 . -",
    backing={"squeeze": "- - 012 - - 012 | - - 012 - 012 012"},
    drums="k - s n - s | k - s n s s",
    hurry_drums="kh s h kn s h | kh s h kn n nw",
    form="AaCaBbDb",
    hurry_form="AaBb",
)

# Late-night swing over a walking bass.
CITY = Tune(
    step=0.26,
    phrases={
        "A": Phrase(
            "keys",
            "Am7 Am7 Dm7 E7",
            "- E5 G5 A5 . E5 D5 C5 | D5 D#5 E5 A4 . . - - | - D5 F5 A5 . F5 E5 D5 | E5 . - B4 . D5 E5 -",
        ),
        "a": Phrase(
            "keys",
            "Am7 Fmaj7 E7 Am7",
            "- E5 G5 A5 . C6 B5 A5 | C6 . A5 E5 . . - F5 | E5 . D5 B4 . G#4 B4 C5 | A4 . . . - - - -",
        ),
        "B": Phrase(
            "horn",
            "Dm7 G7 Cmaj7 Fmaj7",
            "F5 . . E5 D5 . A4 C5 | B4 . . D5 . . - - | E5 . . D5 C5 . G4 B4 | A4 . . C5 . . - -",
        ),
        "b": Phrase(
            "horn",
            "Am7 Dm7 Fmaj7 E7",
            "A4 C5 E5 G5 . E5 G5 A5 | . . F5 D5 . . - - | C5 E5 - E5 F5 E5 C5 A4 | B4 . - E5 . . - -",
        ),
    },
    bass="0 . 1 . 2 . 3 . | 0 . 1 . 2 2 3 .",
    backing={"comp": "0123 . - 0123 - - - - | - 0123 - - 0123 . - -"},
    drums="kh - hn h kh - hn h | kh - hn h h k hn h",
    hurry_drums="kh s khn h kh ks hn wh | kh s khn h kh n khn nw",
    swing=0.3,
)

TUNES = {"menu": MENU, "garden": GARDEN, "harbour": HARBOUR, "city": CITY}
