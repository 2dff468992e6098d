"""The public functions that do a whole command's job. Each is loaded when it is first used.

read     `minescope.read`: whatever a file, a text or a picture holds
review   `minescope.review`: a game's review, as attributes
"""
