"""The page's Python side: its requests, the local server and the static site. Private."""
