<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./TriPeaks.sh</path>
    <name>TriPeaks</name>
    <desc>Arcade-style solitaire: clear three peaks of cards, one rank up or down.</desc>
    <releasedate>20261225T000000</releasedate>
    <developer>The TriPeaks developers</developer>
    <publisher>The TriPeaks developers</publisher>
    <genre>Card game</genre>
    <image>./tripeaks/screenshot.png</image>
  </game>
</gameList>
