"""`python -m cardcrawl`, for when the command is not on the PATH."""

from cardcrawl.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
