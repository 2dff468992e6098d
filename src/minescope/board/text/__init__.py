"""Boards as people write them. `read` is the way in.

`lines` takes off fences and borders, and `sheet` finds the board among the titles, whose size and
mine total `captions` reads. `rows` cuts it into marks, with `cells`, `labels` and `margins`.
`marks` lists what each mark can mean, and `meanings` settles what it means here.
"""
