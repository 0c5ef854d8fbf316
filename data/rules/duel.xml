<?xml version="1.0" encoding="UTF-8"?>
<rules title="Duels">
  <table id="duel" title="Figures of duelling" section="Duelling, 4.2.5" origin="rule-text" min="0" max="100">
    <column id="value" label="Value"/>
    <row id="dishonour" label="SP lost for an insult swallowed or a just challenge refused, as a percentage of SL" cells="50"/>
    <row id="wrong-weapon" label="SP lost for the wrong weapon against an enemy regiment, as a percentage of SL" cells="50"/>
    <row id="imagined" label="SP lost for a challenge without cause" cells="2"/>
    <row id="injured" label="Percentage of endurance below which a man is excused" cells="50"/>
    <row id="yield" label="Percentage of endurance below which a man with no orders yields" cells="50" origin="house-rule"/>
    <row id="won" label="SP for winning" cells="2"/>
    <row id="won-feud" label="SP for beating a man of the enemy regiment" cells="5" origin="related-edition"/>
    <row id="kill" label="Further SP for a kill" cells="2" origin="related-edition"/>
    <row id="lost" label="SP lost for losing" cells="2"/>
    <row id="expertise" label="Expertise that the winner gains" cells="1"/>
  </table>

  <table id="rapier" title="An attack with the rapier, from this margin up" section="Duelling" origin="rule-text" min="0" max="1000">
    <column id="wound" label="Wound, % of his strength"/>
    <column id="riposte" label="Riposte, % of the defender’s"/>
    <column id="boost" label="Defender’s boost" max="20"/>
    <column id="keeps" label="Keeps the attack" type="switch"/>
    <column id="bleeding" label="Bleeding, % of his strength"/>
    <row id="-4" cells="0 0 3 0 0"/>
    <row id="-3" cells="0 0 2 0 0"/>
    <row id="-2" cells="0 0 1 0 0"/>
    <row id="-1" cells="0 100 0 0 0"/>
    <row id="0" cells="0 0 0 0 0"/>
    <row id="1" cells="100 0 0 0 0"/>
    <row id="2" cells="100 0 0 1 0"/>
    <row id="3" cells="200 0 0 0 0"/>
    <row id="4" cells="200 0 0 1 0"/>
    <row id="6" cells="300 0 0 0 0"/>
    <row id="9" cells="300 0 0 1 0"/>
    <row id="14" cells="300 0 0 1 100"/>
  </table>

  <table id="sabre" title="An attack with the sabre, from this margin up" section="Duelling" origin="related-edition" min="0" max="1000">
    <column id="wound" label="Wound, % of his strength"/>
    <column id="riposte" label="Riposte, % of the defender’s"/>
    <column id="boost" label="Defender’s boost" max="20"/>
    <column id="keeps" label="Keeps the attack" type="switch"/>
    <column id="bleeding" label="Bleeding, % of his strength"/>
    <row id="-4" cells="0 0 3 0 0"/>
    <row id="-3" cells="0 0 2 0 0"/>
    <row id="-2" cells="0 0 1 0 0"/>
    <row id="-1" cells="0 100 0 0 0"/>
    <row id="0" cells="0 0 0 0 0"/>
    <row id="1" cells="50 0 0 0 0"/>
    <row id="2" cells="50 0 0 1 0"/>
    <row id="3" cells="200 0 0 0 0"/>
    <row id="4" cells="300 0 0 1 0"/>
    <row id="6" cells="400 0 0 0 0"/>
    <row id="9" cells="400 0 0 1 0"/>
    <row id="14" cells="400 0 0 1 100"/>
  </table>

  <table id="cutlass" title="An attack with the cutlass, from this margin up" section="Duelling" origin="house-rule" min="0" max="1000">
    <column id="wound" label="Wound, % of his strength"/>
    <column id="riposte" label="Riposte, % of the defender’s"/>
    <column id="boost" label="Defender’s boost" max="20"/>
    <column id="keeps" label="Keeps the attack" type="switch"/>
    <column id="bleeding" label="Bleeding, % of his strength"/>
    <row id="-4" cells="0 0 3 0 0"/>
    <row id="-3" cells="0 0 2 0 0"/>
    <row id="-2" cells="0 0 1 0 0"/>
    <row id="-1" cells="0 100 0 0 0"/>
    <row id="0" cells="0 0 0 0 0"/>
    <row id="1" cells="50 0 0 0 0"/>
    <row id="2" cells="50 0 0 1 0"/>
    <row id="3" cells="200 0 0 0 0"/>
    <row id="4" cells="300 0 0 1 0"/>
    <row id="6" cells="400 0 0 0 0"/>
    <row id="9" cells="400 0 0 1 0"/>
    <row id="14" cells="400 0 0 1 100"/>
  </table>
</rules>
