"""The palette and the type scale. Colours are written so that SVG and pygame both read them."""

NIGHT = "#12112b"
SHEET = "#1e1b45"
WELL = "#171538"
RAISED = "#3a3480"
HOVER = "#4b439d"
LIP = "#0c0b1f"

CREAM = "#fff7e6"
MIST = "#c5bef2"
GOLD = "#ffd05a"
PALE_GOLD = "#ffe597"
BRONZE = "#b9772a"
EMBER = "#ffa04d"
FIRE = "#ff7683"
FOCUS = "#7df3ff"

INK = "#1c1f45"
RED = "#c81e41"
BLUE = "#155cc0"
GREEN = "#0c7343"

PARTY = (FOCUS, GOLD, FIRE, CREAM)
SKY = ("#100f2e", "#231a56", "#45247a", "#8a3384", "#dc5674", "#ffa36b")

# Sizes in the layout's units, which are pixels on the smallest screen.
SMALL, BODY, LARGE, TITLE = 13, 15, 19, 24
GAP, CORNER = 6, 8


def suit_colour(suit: int, four_colours: bool) -> str:
    return ((GREEN, BLUE, RED, INK) if four_colours else (INK, RED, RED, INK))[suit]


def heat(chain: int) -> str:
    return FIRE if chain >= 10 else EMBER if chain >= 6 else GOLD
