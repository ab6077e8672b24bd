"""Writes the start-up benchmark's picture with one library, and imports no other.

usage: small_picture.py skia|blend2d|matplotlib FILE [LABEL FONT_FILE]
"""

import sys

peer, file, *text = sys.argv[1:]
CENTRES = [(index * 37 % 300 + 10, index * 53 % 160 + 10) for index in range(50)]
BLUE = (0, 0.5, 1, 0.6)


def with_skia():
    import skia

    surface = skia.Surface(320, 180)
    canvas = surface.getCanvas()
    canvas.clear(skia.ColorWHITE)
    paint = skia.Paint(AntiAlias=True, Color4f=skia.Color4f(*BLUE))
    for x, y in CENTRES:
        canvas.drawCircle(x, y, 8, paint)
    if text:
        canvas.drawString(text[0], 20, 90, skia.Font(skia.Typeface.MakeFromFile(text[1]), 17), skia.Paint())
    surface.makeImageSnapshot().save(file, skia.kPNG)


def with_blend2d():
    import blend2d

    image = blend2d.BLImage(320, 180)
    context = blend2d.BLContext(image)
    context.set_fill_style((1, 1, 1, 1))
    context.fill_all()
    context.set_fill_style(BLUE)
    for x, y in CENTRES:
        context.fill_circle(x, y, 8)
    if text:
        context.set_fill_style((0, 0, 0, 1))
        font = blend2d.BLFont.create_new(blend2d.BLFontFace.create_from_file(text[1]), 17)
        context.fill_text(blend2d.BLPoint(20, 90), font, text[0])
    context.flush()
    image.writeToFile(file)


def with_matplotlib():
    from matplotlib.figure import Figure
    from matplotlib.patches import Circle

    figure = Figure(figsize=(3.2, 1.8), dpi=100)
    for x, y in CENTRES:
        figure.add_artist(Circle((x, 180 - y), 8, facecolor=BLUE, transform=None))
    if text:
        figure.text(20 / 320, 0.5, text[0], size=17 * 0.72)
    figure.savefig(file)


{"skia": with_skia, "blend2d": with_blend2d, "matplotlib": with_matplotlib}[peer]()
