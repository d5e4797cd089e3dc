"""Drawing a sheet in characters. Start at `page`, which lays out the whole of one."""
