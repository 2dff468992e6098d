"""Replays. Each format yields mouse events, and `mouse` turns those into moves."""
