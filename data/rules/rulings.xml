<?xml version="1.0" encoding="UTF-8"?>
<rules title="Rulings">
  <table id="rulings" title="Rulings that a game can switch" section="4.2.3, 4.7" origin="house-rule">
    <column id="value" label="In force" type="switch"/>
    <row id="social-levels" label="Men in Paris pay upkeep, and status points move social levels" cells="1"/>
    <row id="society" label="The game has society: clubs, ladies, loans, titles and offices" cells="1"/>
    <row id="unasked-loans" label="A man who is short of his month’s charges borrows what covers them" cells="1"/>
    <row id="comrades-duel" label="Two men of one regiment who fight a duel are both disgraced" cells="1"/>
    <row id="duel-scars" label="A man who barely survives a duel rolls for a lasting wound" cells="1"/>
    <row id="boost-enlarges-die" label="In a duel, a boost enlarges the attack die as well as the chance to attack" cells="1"/>
    <row id="npcs-die" label="NPC officers roll for death, and their posts stay open until the season ends" cells="1"/>
    <row id="battalion-result" label="Men take their battalion’s Battle Result, not their regiment’s" cells="1"/>
    <row id="mention-above" label="A mention needs a roll above its target, not just equal to it" cells="1"/>
    <row id="cap-after-bravery" label="The death target is capped after bravery, not before" cells="1"/>
    <row id="seasonal-promotion" label="Promotion is rolled once a season, not every month" cells="1"/>
    <row id="one-marshal" label="There is one Field Marshal at a time" cells="1"/>
    <row id="merit-promotion" label="Promotion goes by merit, in place of the season’s roll" cells="0"/>
    <row id="merit-status" label="Social status counts towards promotion by merit" cells="0"/>
  </table>
</rules>
