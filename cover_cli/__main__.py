"""`python -m cover_cli` is `cover`."""

from cover_cli.cli.main import main

if __name__ == "__main__":
    main()
