"""Text maps as people really write them.

Each character of the file is given one role: grid, ruler, legend, setting, title or comment. The
`reader` works from the outside in, and `roles` keeps the record that `show --explain` prints.

    markdown       Which fenced block is the map, and which of the lines round it belong to it.
    markup         What a forum or a web page has put round the lines.
    legend_lines   The legend entries, wherever they stand.
    page           Which of the other lines are the grid. `words` tells prose from squares.
    margins        What stands beside the grid, or just above or below it.
    settings       Lines such as `light: dark`.
    loose_legend   A legend that is written in sentences.
    comments       Warnings about the words that are left, if they seem to matter.

What remains is the grid with its rulers. Its squares are told apart in one of these ways:

    tables         A separator parts them, as in a spreadsheet.
    ruled          They lie between drawn lines, which `lattice` reads as walls.
    tokens         Some take two characters, with nothing between them.
    spacing        Each takes a fixed number of columns.

`labels` says what counts as a ruler, and `column_rulers` and `row_rulers` take those off.
"""
