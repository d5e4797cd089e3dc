"""The fields of a scene that bear on no ruling. Lint lists any other that is not read."""

_ANYWHERE = (
    "_id _key _stats name sort locked z alpha color tint img texture ownership permission author"
    " animation lightAnimation coloration contrast saturation shadows gradual attenuation priority"
    " core scene-packer cf exportSource LockView turnmarker calendar-weather routes hm3 dae"
    " autoanimations tokenmagic barbrawl monks-tokenbar tagger monks-active-tiles"
)
_WITHIN = {
    "": (
        "active background backgroundColor foreground foregroundElevation description fog"
        " fogExploration fogReset fogOverlay fogExploredColor fogUnexploredColor folder gridAlpha"
        " gridColor initial initialLevel journal journalEntryPage navName navOrder navigation"
        " notes playlist playlistSound shiftX shiftY sounds thumb weather transition tiles"
        " drawings templates tokenVision"
    ),
    "grid.": "style thickness",
    "environment.": "base dark cycle darknessLock",
    "environment.globalLight.": "bright luminosity",
    "flags.levels.": "lightMasking weatherElevation",
    "levels.": "background foreground fog textures visibility",
    "walls.": "sound doorSound threshold ds",
    # The last of these are stale beside `config`.
    "lights.": "tintAlpha tintColor vision rotation bright dim angle darkness",
    "lights.flags.levels.": "rangeTop",
    "tokens.": (
        "actorId actorLink actorData delta bar1 bar2 displayBars displayName lightAlpha lightColor"
        " lockRotation mirrorX mirrorY scale vision ring turnMarker occludable shape"
        " hexagonalShape movementAction _regions _movementHistory"
    ),
    "tokens.delta.": "type items",
    "tokens.sight.": "enabled visionMode brightness",
    "regions.": (
        "visibility behaviors elevation levels shapes highlightMode displayMeasurements hidden"
    ),
}

IGNORED = frozenset(
    [
        *(f"*.{key}" for key in _ANYWHERE.split()),
        *(path + key for path, keys in _WITHIN.items() for key in keys.split()),
    ]
)
