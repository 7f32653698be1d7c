"""The Expedition as designed: each level's name, shape, special cards, idea and pace.

A special card is given by a place, and goes to the slot nearest to it:

    i4.5,0     ice          s1,3       a supply          l4.5,0>0,3    a lock, and its key

A capital letter adds the same on the other side of the table, and `up` deals the level face up.
The pace is how many points more often than the region's mean the plain player should win.
"""

# The plain player's mean wins in each region, and the share of its wins that earn three stars.
CURVE = ((0.85, 0.5), (0.70, 0.35), (0.55, 0.25), (0.40, 0.18), (0.28, 0.12), (0.18, 0.10))

# ruff: noqa: E501 (a table reads best with a row to a line)
PLAN = """
First steps      | ridge       |                    | +11 | A chain of five earns a wild
Over the brook   | river       |                    | +8  | Every open card hides another
The old cairns   | cairns      |                    | +4  | Dig into the deepest piles first
Lone hill        | lone-peak   |                    | 0   | The middle hides the most cards
After the rain   | rainbow     |                    | -4  | Take cards that lie side by side, to uncover more
Base camp        | camp        |                    | +8  | A wild keeps your chain alive
Two shoulders    | twin-peaks  |                    | 0   | Keep both sides open
Meadow wings     | butterfly   |                    | -5  | Leave no column for last
The spring       | fountain    |                    | -8  | It all opens from one card
Still water      | tarn        |                    | +6  | Work along both sides
Sheep terraces   | terraces    |                    | -5  | Dig the middle early
The trailhead    | three-peaks |                    | -15 | The classic table, with wilds

Supplies         | lone-peak   | S3,3               | +20 | A supply adds two cards to the stock
Three pines      | pines       | s4.5,0 S1.2,0      | +6  | Supplies hang in the treetops
Trapper's camp   | camp        | S1,1               | +2  | The small tents hold the supplies
Log raft         | longboat    | s4.5,3 S.6,.5      | -4  | One supply is in the middle, and two at the ends
Beaver dam       | aqueduct    | S2.5,2 s4.5,2      | -12 | Dig through to the supplies
Berry patch      | ridge       | S.5,1 S2.5,1 s4.5,1| +14 | The stock is tiny, so gather supplies
Hawk's nest      | eagle       | S.5,0              | 0   | Supplies at the wingtips
Deep glade       | valley      | s4.5,0 S.5,0       | -4  | One supply is near, and two are far
Rope bridge      | bridge      | s4.5,3 S3.5,0      | -8  | Do not miss the lowest supply
Mushroom ring    | tarn        | S.3,1.5            | +10 | Both supplies are easy to reach
Tall timber      | pillars     | S2.25,1 S3.75,2    | -8  | Clear the trunks that hold supplies
The tree line    | high-range  | S2,1 S4,1          | -16 | A long climb on a short stock

The gate         | twin-peaks  | l2.5,3>6.5,3       | +25 | A lock opens when its key is played
Table rock       | mesa        | l4.5,3>2,2         | +6  | The key lies out on the edge
Far side         | gorge       | L1,1>7.5,2         | -4  | Each wall holds the other's key
Dry river        | river       | l0,1>9,1 l5,1>3,1  | +10 | One key is near, and one is far
Hoodoos          | pillars     | L3.75,2>.75,1      | -10 | The outer pillars unlock the inner ones
The old fort     | castle      | l4.5,2>.5,0 s8.5,0 | -12 | The gate's key is up the tower
Sandstone arch   | rainbow     | L4,1.3>.5,1.2      | +14 | Start at the feet
Three doors      | cairns      | l2.5,2>.5,2 l4.5,1>2.5,1 l6.5,1>4.5,0 | -4 | Each key leads to the next
Locked larder    | camp        | l1,3>7.5,2 s.5,2 S4,1 | 0  | Supplies first, or keys first?
Condor           | eagle       | L4,3>.5,0          | +6  | The wingtips unlock the body
Cliff dwellings  | terraces    | L4,2>7,2           | -10 | Each key is on the other side
Fire mountain    | volcano     | L1,3>6.5,2 s4.5,2  | -21 | Each slope holds the other's key

First frost      | ridge       | I2,2               | +30 | An iced card needs a chain of 2 first
Frozen tarn      | tarn        | i4.5,0 i4.5,3      | +10 | Save two cards to lead up to the ice
Icicles          | icicles     | I1.5,2             | -4  | The hanging tips are iced
Snow caps        | twin-peaks  | I2,0               | -8  | Keep a chain or a wild for the tops
Meltwater        | river       | I1,1.5 i4,1.6      | +12 | Long chains come easily here
The ice bridge   | bridge      | i4.5,0 I3,1.1      | -4  | The middle of the bridge is iced
Blue crystals    | crystals    | I2,1 s4.5,1        | -10 | Two of the crystals are iced
Icebreaker       | longboat    | I2.5,3 S4,0        | -4  | Break the ice, and reach the sail
Cold store       | lone-peak   | I1.5,2 s4.5,2      | +14 | Save cards that lead up to the side hills
Crevasse         | gorge       | i4.5,3 l1,1>4.5,0  | -6  | Do not leave the iced cards until last
Frozen falls     | terraces    | I3,2               | -10 | Plan a chain for each iced step
The ice palace   | castle      | i4.5,2 I.5,1 s4.5,0 | -20 | Gate and towers are all ice

Clear skies      | lone-peak   | up                 | +27 | The table is face up, so plan the chain
The Plough       | cairns      | up                 | +10 | Read each pile from its open card
Moonrise         | sunrise     | up                 | +2  | Follow the rays outwards
Night moth       | butterfly   | up                 | -6  | Find the rank that is scarce
Standing stones  | pillars     | up                 | -12 | It all depends on the order of the pillars
Campfire         | camp        | up S1,1            | +12 | Plan how to reach the supplies
Aurora           | rainbow     | up I2,1.5          | 0   | Plan a chain before each iced card
Milky Way        | river       | up l0,1>9,1        | +6  | Look for one long chain
The watchtower   | castle      | up l4.5,2>8.5,1    | -8  | Count the cards to the key
Northern Crown   | crown       | up                 | -10 | Five peaks, all in plain sight
Owl light        | eagle       | up i4.5,2 S.5,0    | -3  | Bring a chain to the middle
Midnight         | three-peaks | up                 | -18 | The classic table, face up

High camp        | camp        | s4.5,0 i1,3 l8,3>3.5,2 | +20 | Everything that you have learnt
Thin air         | valley      | S.5,2 i4.5,0       | +6  | Reach the supplies before you run out
The cornice      | icicles     | i4.5,3 l9,3>1.5,2  | 0   | The key hangs high, and the lock lies low
Eagle's perch    | eagle       | up I2,1.5 l4,3>.5,0 | -4 | Plan your way to the key
Fixed ropes      | aqueduct    | l2.5,2>.5,2 l6.5,2>8.5,2 S4,3 s4.5,1 | -8 | The outer ropes unlock the inner ones
Sunlit ledge     | sunrise     | S.4,3 i4.5,1       | +14 | An easy one, with supplies at each end
The chimney      | gorge       | I2.5,2 S1,1 l4.5,3>.5,2 | -4 | The stone in the gap is locked
False summit     | volcano     | l3.5,0>5.5,0 I1,3 s4.5,2 | -2 | One side holds the key to the other
Knife edge       | ridge       | up I1,2 i4.5,1 l3,2>8.5,1 | +4 | Three iced cards, and a far key
The last wall    | mesa        | I3,2 l4.5,3>7,2 S3,0 | -7 | Ice guards the supplies
Crown of snow    | crown       | up I2.5,2 l4.5,3>1.5,2 s4.5,2 | -9 | See the whole way up first
The summit       | high-range  | i4.5,2 L3,3>8.5,2 S1.5,2 | -10 | The top of the world
"""
