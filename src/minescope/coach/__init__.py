"""Learning to play better: review, practice and no-guess boards. Private to minescope."""
