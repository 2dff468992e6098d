"""Why it is so: short proofs, named patterns and suspect flags. Private to minescope."""
