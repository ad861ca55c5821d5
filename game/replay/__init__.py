"""A round as its set-up and its commands: recorded, stored, verified and played back."""
