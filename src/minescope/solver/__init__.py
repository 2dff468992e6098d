"""What can be known about a position. Private to minescope.

Read in this order: knowledge, component, sweep, circuit, weights, analysis.
"""
