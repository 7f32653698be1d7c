<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.tripeaks.TriPeaks</id>
  <name>TriPeaks</name>
  <summary>Clear three peaks of cards, one rank up or down</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      An arcade-style solitaire in which long chains score most. It has 28 table shapes, an
      Expedition of 72 levels, a daily deal, a timed Arcade run, and a coach that tells luck from
      skill. There are no coins and no rigged deals.
    </p>
  </description>
  <launchable type="desktop-id">tripeaks.desktop</launchable>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
