"""`python -m game` is the same as `lunchrush`. A packaged game starts here too."""

from game.cli import main
from game.cli.console import held_after_failure

if __name__ == "__main__":
    with held_after_failure():
        main()
