"""TOML in, frozen and checked definitions out. The game, the editor and `check` share this one loader."""
