"""What looks the same in every theme: the inks and the type scale.

Colours are written so that SVG and pygame both read them.
"""

# These five are names: each theme's palette gives the colours.
SHEET, WELL, RAISED, HOVER, MIST = "sheet", "well", "raised", "hover", "mist"

NIGHT = "#12112b"
LIP = "#0c0b1f"
CREAM = "#fff7e6"
GOLD = "#ffd05a"
PALE_GOLD = "#ffe597"
BRONZE = "#b9772a"
EMBER = "#ffa04d"
FIRE = "#ff7683"
FOCUS = "#7df3ff"
DEEP_FOCUS = "#1546d0"

INK = "#1c1f45"
RED = "#c81e41"
BLUE = "#155cc0"
GREEN = "#0c7343"

# Sizes in the layout's units, which are pixels on the smallest screen.
SMALL, BODY, LARGE, TITLE, BANNER = 13, 15, 19, 24, 36  # the only sizes of lettering
GAP, CORNER = 6, 8
TAP_SLOP = 12  # a finger rolls, so a press that moves less than this is still a click
