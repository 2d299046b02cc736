name: villa
title: The Buried Villa
about: Mosaic floors and painted walls, with the household bronzes still on watch.

terrains:
  fresco:
    like: bedrock
    title: painted wall
    colour: "#b8503c"
    sheet: frescoes.png
    heights: frescoes-heights.png
    gloss: 0.2
  mosaic:
    like: floor
    colour: "#94805f"
    sheet: mosaics.png
    heights: mosaics-heights.png
    tiles: [0, 1]
    gloss: 0.6
  threshold:
    like: cross
    colour: "#3f7f80"
    sheet: mosaics.png
    heights: mosaics-heights.png
    tiles: 2
    gloss: 0.6

creatures:
  bronze:
    like: eye
    title: bronze watchman
    lore: It stands as still as a statue until you cross its gaze.
    model: chaser
    health: 2
    tint: "#6fc7a4"
    glow: "#ffd76a"
    voice: construct
