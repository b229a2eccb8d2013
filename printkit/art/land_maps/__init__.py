"""A map for any track: its segments' pictures on terraces of land, joined by the road."""

from printkit.art.land_maps.drawing import land_map

__all__ = ["land_map"]
