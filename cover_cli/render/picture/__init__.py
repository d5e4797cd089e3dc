"""What a sheet is made of, whether it becomes terminal text or SVG."""
