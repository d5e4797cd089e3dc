"""Height. A sheet is stretched between two creatures and cuts the world, and what it cuts is a flat
map.
"""
