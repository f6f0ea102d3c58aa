"""Seeded fuzzing of every parser. `python -m tests.fuzz N` runs N inputs."""
