"""A map for any track: its segments' pictures on shelves of land, with the road running through."""

from printkit.art.land_maps.drawing import land_map

__all__ = ["land_map"]
