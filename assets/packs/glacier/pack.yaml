name: glacier
title: The Glacier
about: Blue ice, snow, and what has learnt to live in them.

terrains:
  ice-wall:
    like: bedrock
    colour: "#7cc0ee"
    sheet: cliff.png
    heights: cliff-heights.png
    gloss: 0.9
  ice:
    like: floor
    colour: "#4f7fa3"
    sheet: ground.png
    heights: ground-heights.png
    tiles: [0, 1]
    gloss: 1
  snow:
    like: [rough, cross]
    title: deep snow
    colour: "#a9bdd0"
    sheet: ground.png
    heights: ground-heights.png
    tiles: 2
    gloss: 0.1
  thin-ice:
    like: brick
    strength: 1
    colour: "#bfe6ff"
    sheet: ground.png
    heights: ground-heights.png
    tiles: 3
    gloss: 0.9

creatures:
  rime-giant:
    like: hulk
    lore: It hunts as a hulk does, and thin ice does not slow it.
    health: 2
    tint: "#9fd0ff"
    glow: "#5fe0ff"
    voice: colossus
  frost-mite:
    like: roach
    lore: A sword glances off its shell, but it never finds the way round a wall.
    moves: direct
    armoured: true
    tint: "#cfe8ff"
    glow: "#5fe0ff"
    scale: 0.8
