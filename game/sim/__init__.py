"""The simulation: one round of any mode, as entities, components and systems."""
