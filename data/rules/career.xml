<?xml version="1.0" encoding="UTF-8"?>
<rules title="Careers">
  <table id="recruitment" by-regiment="true" title="Roll to beat to join a regiment, by social level" section="4.2.2" origin="rule-text" min="-20" max="20" blank="true"
         columns="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16">
    <row id="RFG" cells="- - - - - - 5 5 4 4 3 3 2 2 1 1"/>
    <row id="CG" cells="- - - - - 5 5 4 4 3 3 2 2 1 1 0"/>
    <row id="KM" cells="- - - - - 5 5 4 4 3 3 2 2 1 1 0"/>
    <row id="DG" cells="- - - - 5 5 4 4 3 3 2 2 1 1 0 0"/>
    <row id="QOC" cells="- - - 5 5 4 4 3 3 2 2 1 1 0 0 -1"/>
    <row id="ALC" cells="- - - 5 5 4 4 3 3 2 2 1 1 0 0 -1"/>
    <row id="CPC" cells="- - 5 5 4 4 3 3 2 2 1 1 0 0 -1 -1"/>
    <row id="RM" cells="- 5 5 4 4 3 3 2 2 1 1 0 0 -1 -1 -2"/>
    <row id="GDMD" cells="- 5 5 4 4 3 3 2 2 1 1 0 0 -1 -1 -2"/>
    <row id="PM" cells="5 5 4 4 3 3 2 2 1 1 0 0 -1 -1 -2 -2"/>
    <row id="13th" cells="5 4 4 3 3 2 2 1 1 0 0 -1 -1 -2 -2 -3"/>
    <row id="PLLD" cells="5 4 4 3 3 2 2 1 1 0 0 -1 -1 -2 -2 -3"/>
    <row id="53rd" cells="4 4 3 3 2 2 1 1 0 0 -1 -1 -2 -2 -3 -3"/>
    <row id="27th" cells="4 4 3 3 2 2 1 1 0 0 -1 -1 -2 -2 -3 -3"/>
    <row id="4th" cells="4 4 3 3 2 2 1 1 0 0 -1 -1 -2 -2 -2 -3"/>
    <row id="69th" cells="4 3 3 2 2 1 1 0 0 -1 -1 -2 -2 -3 -3 -4"/>
    <row id="GR" cells="4 3 3 2 2 1 1 0 0 -1 -1 -2 -2 -3 -4 -4"/>
  </table>

  <table id="horses-needed" title="Horses that each rank needs" section="4.2.2.3" origin="rule-text" min="0" max="20"
         columns="infantry cavalry">
    <row id="private" cells="0 1"/>
    <row id="subaltern" cells="0 1"/>
    <row id="captain" cells="1 1"/>
    <row id="major" label="Major and above" cells="3 3"/>
  </table>

  <table id="barracks-duty" title="Weeks of barracks duty a month" section="4.2.2.1, 4.2.2.2" origin="rule-text" min="0" max="4">
    <column id="value" label="Weeks"/>
    <row id="private" cells="2"/>
    <row id="subaltern" cells="1"/>
  </table>

  <table id="career" title="Figures of a career" section="4.1.1, 4.2.2" origin="rule-text" min="0" max="9999">
    <column id="value" label="Value"/>
    <row id="rejections" label="Rejections in a week that take 1 from the next roll" cells="2" min="1"/>
    <row id="horse" label="Price of a horse" cells="100"/>
    <row id="horse-sale" label="What a horse sells for" cells="50" origin="house-rule"/>
    <row id="groom" label="A groom, each month" cells="2"/>
    <row id="stabling" label="Stabling for a horse, each month" cells="3"/>
    <row id="lesson" label="A week at the Academy, for each point of MA" cells="10"/>
    <row id="lessons" label="Lessons before an exam" cells="8" min="1" max="99"/>
    <row id="practice" label="A week’s practice with another weapon than the regiment’s, for each social level" cells="1" origin="house-rule"/>
    <row id="practice-weeks" label="Weeks of practice for a point of expertise" cells="4" origin="house-rule" min="1" max="99"/>
    <row id="mention-sp" label="Status points a month for each mention" cells="1"/>
    <row id="upkeep" label="Upkeep a month, for each social level" cells="2" origin="related-edition"/>
    <row id="sp-to-keep" label="Status points that keep a social level, for each level" cells="1" origin="related-edition"/>
    <row id="sp-to-rise" label="Status points that reach the next social level, for each of its levels" cells="3" origin="related-edition"/>
  </table>
</rules>
