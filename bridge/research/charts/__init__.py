"""What one permanent could produce on every subset of some candidates, as sets of boards that are counted, not listed.

`surveys` asks the rules, `paths` follows their steps, `chart` joins those into sets of boards, and `laws` words a set.
"""
