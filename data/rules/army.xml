<?xml version="1.0" encoding="UTF-8"?>
<rules title="The army">
  <!-- In order of social standing. The colours are our own. -->
  <table id="regiments" title="Regiments of a new game" section="4.2.2, 4.2.5, 4.2.6" origin="rule-text" fixed="true">
    <column id="arm" words="infantry cavalry dragoons"/>
    <column id="weapon" words="rapier sabre cutlass"/>
    <column id="rival" rows-of="regiments" blank="true"/>
    <column id="frontier" label="Frontier regiment" type="switch"/>
    <column id="coat" type="colour"/>
    <column id="facings" type="colour"/>
    <row id="RFG" label="Royal Foot Guards" cells="infantry rapier - 0 #1c3f94 #e5a50a"/>
    <row id="CG" label="Cardinal's Guard" cells="infantry rapier KM 0 #a51d2d #f6f5f4"/>
    <row id="KM" label="King's Musketeers" cells="infantry rapier CG 0 #1a5fb4 #f6f5f4"/>
    <row id="DG" label="Dragoon Guards" cells="dragoons sabre QOC 0 #26734d #e5a50a"/>
    <row id="QOC" label="Queen's Own Carabiniers" cells="cavalry sabre DG 0 #613583 #f6f5f4"/>
    <row id="ALC" label="Archduke Leopold Cuirassiers" cells="cavalry sabre CPC 0 #e5c07b #241f31"/>
    <row id="CPC" label="Crown Prince Cuirassiers" cells="cavalry sabre ALC 0 #5e5c64 #1a5fb4"/>
    <row id="RM" label="Royal Marines" cells="infantry cutlass - 0 #0b3954 #e01b24"/>
    <row id="GDMD" label="Grand Duke Max's Dragoons" cells="dragoons sabre PLLD 0 #2f6f3e #e01b24"/>
    <row id="PM" label="Picardy Musketeers" cells="infantry rapier 13th 0 #deddda #c01c28"/>
    <row id="13th" label="13th Fusiliers" cells="infantry rapier PM 0 #c01c28 #241f31"/>
    <row id="PLLD" label="Princess Louisa Lt Dragoons" cells="dragoons sabre GDMD 0 #62a0ea #f8e45c"/>
    <row id="53rd" label="53rd Fusiliers" cells="infantry rapier 27th 0 #c64600 #f6f5f4"/>
    <row id="27th" label="27th Musketeers" cells="infantry rapier 53rd 0 #77767b #f5c211"/>
    <row id="4th" label="4th Arquebusiers" cells="infantry rapier 69th 0 #865e3c #8ff0a4"/>
    <row id="69th" label="69th Arquebusiers" cells="infantry rapier 4th 0 #3d3846 #ff7800"/>
    <row id="GR" label="Gascon Regiment" cells="infantry rapier - 0 #f5c211 #a51d2d"/>
    <row id="RNHB" label="Royal North Highland Border" cells="infantry rapier - 1 #1b4332 #62a0ea"/>
    <row id="FR" label="Frontier Regiment" cells="infantry rapier - 1 #b5835a #3d3846"/>
  </table>

  <table id="rank-sl" by-regiment="true" title="Lowest social level for each rank" section="4.2.2" origin="rule-text" min="0" max="99999"
         columns="private subaltern captain major lt-colonel colonel">
    <row id="RFG" cells="7 8 9 10 11 12" origin="related-edition"/>
    <row id="CG" cells="6 7 8 9 10 11"/>
    <row id="KM" cells="6 7 8 9 10 11"/>
    <row id="DG" cells="5 6 7 8 9 10"/>
    <row id="QOC" cells="4 5 6 7 8 9"/>
    <row id="ALC" cells="4 5 6 7 8 9"/>
    <row id="CPC" cells="3 4 5 6 7 8"/>
    <row id="RM" cells="2 3 4 5 6 7"/>
    <row id="GDMD" cells="2 3 4 5 6 7"/>
    <row id="PM" cells="0 2 3 4 5 6"/>
    <row id="13th" cells="0 2 3 4 5 6"/>
    <row id="PLLD" cells="0 2 3 4 5 6"/>
    <row id="53rd" cells="0 0 2 3 4 5"/>
    <row id="27th" cells="0 0 2 3 4 5"/>
    <row id="4th" cells="0 0 2 3 4 5"/>
    <row id="69th" cells="0 0 2 3 4 5"/>
    <row id="GR" cells="0 0 2 3 4 5"/>
    <row id="RNHB" cells="0 0 2 3 4 5"/>
    <row id="FR" cells="0 0 2 3 4 5"/>
  </table>

  <table id="rank-price" by-regiment="true" title="Price of each rank" section="4.2.2" origin="rule-text" min="0" max="99999" blank="true"
         columns="private subaltern captain major lt-colonel colonel">
    <row id="RFG" cells="0 140 150 170 190 240" origin="related-edition"/>
    <row id="CG" cells="0 130 140 160 180 230"/>
    <row id="KM" cells="0 130 140 160 180 230"/>
    <row id="DG" cells="0 120 130 150 170 220"/>
    <row id="QOC" cells="0 110 120 140 160 210"/>
    <row id="ALC" cells="0 110 120 140 160 210"/>
    <row id="CPC" cells="0 100 110 130 150 200"/>
    <row id="RM" cells="0 90 100 120 140 190"/>
    <row id="GDMD" cells="0 90 100 120 140 190"/>
    <row id="PM" cells="0 80 90 110 130 180"/>
    <row id="13th" cells="0 70 80 100 120 170"/>
    <row id="PLLD" cells="0 70 80 100 120 170"/>
    <row id="53rd" cells="0 60 70 90 110 160"/>
    <row id="27th" cells="0 60 70 90 110 160"/>
    <row id="4th" cells="0 60 70 90 110 160"/>
    <row id="69th" cells="0 50 60 80 100 150"/>
    <row id="GR" cells="0 50 60 80 100 150"/>
    <row id="RNHB" cells="0 - - - - -"/>
    <row id="FR" cells="0 - - - - -"/>
  </table>

  <table id="rank-pay" by-regiment="true" title="Monthly pay of each rank" section="4.2.2" origin="rule-text" min="0" max="99999"
         columns="private subaltern captain major lt-colonel colonel">
    <row id="RFG" cells="12 16 18 22 26 30" origin="related-edition"/>
    <row id="CG" cells="10 14 16 20 24 28"/>
    <row id="KM" cells="10 14 16 20 24 28"/>
    <row id="DG" cells="10 14 16 20 24 28"/>
    <row id="QOC" cells="8 10 14 18 22 26"/>
    <row id="ALC" cells="8 10 14 18 22 26"/>
    <row id="CPC" cells="8 10 14 18 22 26"/>
    <row id="RM" cells="6 8 12 16 20 24"/>
    <row id="GDMD" cells="6 8 12 16 20 24"/>
    <row id="PM" cells="4 6 10 14 18 22"/>
    <row id="13th" cells="4 6 10 14 18 22"/>
    <row id="PLLD" cells="4 6 10 14 18 22"/>
    <row id="53rd" cells="2 4 8 12 16 20"/>
    <row id="27th" cells="2 4 8 12 16 20"/>
    <row id="4th" cells="2 4 8 12 16 20"/>
    <row id="69th" cells="2 4 8 12 16 20"/>
    <row id="GR" cells="2 4 8 12 16 20"/>
    <row id="RNHB" cells="2 4 8 12 16 20"/>
    <row id="FR" cells="2 4 8 12 16 20"/>
  </table>

  <table id="rank-status" by-regiment="true" title="Monthly status of each rank" section="4.2.2" origin="rule-text" min="0" max="99999"
         columns="private subaltern captain major lt-colonel colonel">
    <row id="RFG" cells="6 7 8 9 10 11" origin="related-edition"/>
    <row id="CG" cells="5 6 7 8 9 10"/>
    <row id="KM" cells="5 6 7 8 9 10"/>
    <row id="DG" cells="4 5 6 7 8 9"/>
    <row id="QOC" cells="3 4 5 6 7 8"/>
    <row id="ALC" cells="3 4 5 6 7 8"/>
    <row id="CPC" cells="3 4 5 6 7 8"/>
    <row id="RM" cells="2 3 4 5 6 7"/>
    <row id="GDMD" cells="2 3 4 5 6 7"/>
    <row id="PM" cells="1 2 3 4 5 6"/>
    <row id="13th" cells="0 1 2 3 4 5"/>
    <row id="PLLD" cells="0 1 2 3 4 5"/>
    <row id="53rd" cells="0 0 1 2 3 4"/>
    <row id="27th" cells="0 0 1 2 3 4"/>
    <row id="4th" cells="0 0 1 2 3 4"/>
    <row id="69th" cells="0 0 0 1 2 3"/>
    <row id="GR" cells="0 0 0 1 2 3"/>
    <row id="RNHB" cells="0 0 0 0 0 0"/>
    <row id="FR" cells="0 0 0 0 0 0"/>
  </table>

  <table id="generals" title="General officers" section="4.3" origin="related-edition" min="0" max="99999">
    <column id="sl" label="Lowest social level"/>
    <column id="pay" label="Pay"/>
    <column id="status" label="Status points"/>
    <row id="brigadier-general" cells="6 30 8"/>
    <row id="lt-general" cells="8 35 9"/>
    <row id="general" cells="10 40 10"/>
    <row id="field-marshal" cells="12 45 20"/>
  </table>

  <table id="commands" title="Rank needed for each command" section="4.5.1" origin="house-rule">
    <column id="rank" words="colonel brigadier-general lt-general general field-marshal"/>
    <row id="france" cells="field-marshal"/>
    <row id="army" cells="general"/>
    <row id="division" cells="lt-general"/>
    <row id="brigade" cells="brigadier-general"/>
  </table>

  <table id="staff" title="Staff posts" section="4.5.1" origin="related-edition">
    <column id="rank" words="subaltern captain major lt-colonel colonel brigadier-general"/>
    <column id="ma" label="Lowest MA" min="1" max="10"/>
    <column id="sp" label="Status points a month" min="0" max="999"/>
    <row id="army" cells="colonel 5 8"/>
    <row id="division" cells="lt-colonel 4 6"/>
    <row id="brigade" cells="major 3 4"/>
    <row id="regiment" cells="captain 3 3"/>
  </table>

  <table id="offices" title="The great offices" section="4.3.1, 4.4" origin="rule-text" fixed="true">
    <column id="ministry" label="Ministry" type="switch"/>
    <column id="society" label="Only with society" type="switch" origin="house-rule"/>
    <row id="minister-of-state" label="Minister of State" cells="1 0"/>
    <row id="minister-of-war" label="Minister of War" cells="1 0"/>
    <row id="chancellor" label="Chancellor of the Exchequer" cells="1 1" origin="house-rule"/>
    <row id="foreign-minister" label="Minister of Foreign Affairs" cells="1 0"/>
    <row id="minister-of-justice" label="Minister of Justice" cells="1 1" origin="house-rule"/>
    <row id="minister-without-portfolio" label="Minister without Portfolio" cells="1 1" origin="house-rule"/>
    <row id="commissioner" label="Commissioner of Public Safety" cells="1 1" origin="related-edition"/>
    <row id="governor" label="City Military Governor" cells="0 1" origin="house-rule"/>
    <row id="inspector-of-foot" label="Inspector General of Foot" cells="0 0"/>
    <row id="inspector-of-horse" label="Inspector General of Horse" cells="0 0"/>
    <row id="judge-advocate" label="Judge Advocate General" cells="0 0"/>
  </table>

  <table id="brigade-mix" title="Regiments that a brigade needs" section="4.6.3" origin="rule-text" min="0" max="9"
         columns="infantry cavalry">
    <row id="assault" cells="3 1"/>
    <row id="defence" cells="2 1"/>
    <row id="field" cells="2 2"/>
    <row id="siege" cells="3 1"/>
  </table>

  <table id="either-arm" title="Infantry that may count as cavalry, as dragoons do" section="4.6.3" origin="rule-text">
    <column id="value" label="Counts either way" type="switch"/>
    <row id="RNHB" cells="1"/>
    <row id="FR" cells="0"/>
  </table>

  <table id="army" title="Figures of the army" section="4.1, 4.6.1, 4.6.3" origin="rule-text" min="0" max="20">
    <column id="value" label="Value"/>
    <row id="brigade-fewest" label="Fewest regiments in a brigade" cells="3"/>
    <row id="brigade-most" label="Most regiments in a brigade" cells="4"/>
    <row id="ma-most" label="Highest military ability" cells="10" min="1"/>
    <row id="foreign-minister-ma" label="Added to the MA of an NPC Foreign Minister" cells="3"/>
  </table>

  <table id="new-character" title="New characters" section="4.1" origin="related-edition" min="0" max="99999">
    <column id="value" label="Value"/>
    <row id="ability-dice" label="Dice for strength, constitution and expertise" cells="3" min="1" max="6"/>
    <row id="ma-dice" label="Dice for military ability" cells="1" min="1" max="2"/>
    <row id="sl" label="Social level" cells="4" origin="house-rule" min="1" max="99"/>
    <row id="cash" label="Cash" cells="250" origin="house-rule"/>
    <row id="allowance" label="Allowance" cells="50" origin="house-rule"/>
  </table>

  <table id="opening" title="Regiments in the field in a new game" section="4.6.5" origin="house-rule" fixed="true">
    <column id="brigade" words="brigade-1 brigade-2"/>
    <row id="KM" cells="brigade-1"/>
    <row id="PM" cells="brigade-1"/>
    <row id="DG" cells="brigade-1"/>
    <row id="13th" cells="brigade-2"/>
    <row id="GR" cells="brigade-2"/>
    <row id="CPC" cells="brigade-2"/>
  </table>

  <table id="standing-army" title="Brigades of a new standing army" section="4.5" origin="related-edition" fixed="true">
    <column id="first" label="First regiment" rows-of="regiments"/>
    <column id="second" label="Second regiment" rows-of="regiments"/>
    <column id="third" label="Third regiment" rows-of="regiments" blank="true"/>
    <row id="brigade-1" label="Guards Brigade" cells="RFG CG KM"/>
    <row id="brigade-2" label="1st Foot Brigade" cells="RM PM -"/>
    <row id="brigade-3" label="Horse Guards Brigade" cells="DG QOC -"/>
    <row id="brigade-4" label="Heavy Brigade" cells="ALC CPC -"/>
    <row id="brigade-5" label="2nd Foot Brigade" cells="13th 53rd -"/>
    <row id="brigade-6" label="Dragoon Brigade" cells="GDMD PLLD -"/>
    <row id="brigade-7" label="3rd Foot Brigade" cells="27th 4th -"/>
    <row id="brigade-8" label="4th Foot Brigade" cells="69th GR -"/>
  </table>
</rules>
