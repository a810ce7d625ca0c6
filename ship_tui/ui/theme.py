"""A palette as the variables from which the styles get their colours."""

from textual.color import Color
from textual.design import ColorSystem

from ship_tui.ui.art.palette import Palette


def css_variables(palette: Palette, grey: bool) -> dict[str, str]:
    """Use only the palette's colours, as Textual's own shades round badly to 16."""
    colours = {
        "background": palette.page,
        "surface": palette.button,
        "panel": palette.panel,
        "foreground": palette.text,
        "primary": palette.gold,
        "accent": palette.accent,
        "error": palette.alarm,
        "dim": palette.dim,
        "ink": palette.ink,
        "stripe": palette.stripe,
        "primary-hover": palette.gold_hover,
        "block-hover-background": palette.hover,
        "block-cursor-background": palette.text,
        "block-cursor-foreground": palette.page,
        "block-cursor-blurred-background": palette.button,
        "block-cursor-blurred-foreground": palette.text,
        "scrollbar": palette.dim,
        "scrollbar-hover": palette.accent,
        "scrollbar-active": palette.accent,
        "scrollbar-background": palette.stripe,
        "scrollbar-background-hover": palette.stripe,
        "scrollbar-background-active": palette.stripe,
        "scrollbar-corner-color": palette.page,
    }
    if grey:
        # Blank containers pass by the filter that makes everything else grey.
        colours = {name: Color.parse(colour).monochrome.hex for name, colour in colours.items()}
    return ColorSystem(palette.gold, dark=palette.dark).generate() | colours
