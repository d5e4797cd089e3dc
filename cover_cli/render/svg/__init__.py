"""Drawing a sheet as SVG or PNG. Start at `page`, which lays out the whole of one."""
