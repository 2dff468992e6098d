"""`python -m minescope`."""

from minescope.cli import main

if __name__ == "__main__":
    main()
