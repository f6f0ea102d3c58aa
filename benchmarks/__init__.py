"""Speed and refusal measurements. `python -m benchmarks` prints every goal beside its measured ratio."""
