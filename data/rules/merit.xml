<?xml version="1.0" encoding="UTF-8"?>
<rules title="Promotion by Merit">
  <table id="merit-ranks" title="Vacancies, minimums and base chances, by rank sought" section="Merit" origin="rule-text" min="0" max="999">
    <column id="leaves" label="Holder dies or retires, %" max="49"/>
    <column id="promoted" label="Holder is promoted, %" max="49"/>
    <column id="attributes" label="Least attributes"/>
    <column id="strategy" label="Least Strategy"/>
    <column id="base" label="Base chance, %" max="100"/>
    <row id="patrol-leader" label="Patrol Leader (Subaltern)" cells="5 1 24 0 11"/>
    <row id="strike-leader" label="Strike Leader (Captain)" cells="3 1 30 20 11"/>
    <row id="force-leader" label="Force Leader (Major)" cells="3 2 35 25 14"/>
    <row id="force-commander-junior" label="Junior Force Commander (Lt Colonel)" cells="3 5 39 30 33"/>
    <row id="force-commander-senior" label="Senior Force Commander (Colonel)" cells="3 3 42 40 99"/>
    <row id="war-leader" label="War Leader (Brigadier General)" cells="3 1 44 45 99"/>
    <row id="general" label="General (every higher rank)" cells="3 0 45 50 33"/>
  </table>

  <table id="merit-alignments" title="Change to the chance, by alignment" section="Merit" origin="rule-text" min="-99" max="99">
    <column id="value" label="Change, %"/>
    <row id="lawful-good" cells="0"/>
    <row id="neutral-good" cells="-3"/>
    <row id="chaotic-good" cells="-6"/>
    <row id="lawful-neutral" cells="-3"/>
    <row id="true-neutral" cells="-6"/>
    <row id="chaotic-neutral" cells="-9"/>
    <row id="lawful-evil" cells="-6"/>
    <row id="neutral-evil" cells="-9"/>
    <row id="chaotic-evil" cells="-12"/>
  </table>

  <table id="merit" title="Figures of promotion by merit" section="Merit" origin="rule-text" min="-99" max="99">
    <column id="value" label="Value"/>
    <row id="per-attribute" label="Chance for each point of attributes over the minimum" cells="2"/>
    <row id="strategy-step" label="Strategy over the minimum for each point of chance" min="1" cells="3"/>
    <row id="decoration" label="Chance for each medal" cells="1"/>
    <row id="knighthood" label="Chance for a knight" cells="5"/>
    <row id="sex-prejudice" label="Chance against prejudice of sex" cells="-6"/>
    <row id="general-with-status" label="Least attributes of a General, with status" min="0" cells="60"/>
    <row id="lowest-chance" label="Lowest chance" origin="house-rule" min="0" max="50" cells="1"/>
    <row id="highest-chance" label="Highest chance" origin="house-rule" min="50" cells="99"/>
    <row id="attribute-dice" label="Dice for each attribute" origin="house-rule" min="1" max="12" cells="3"/>
    <row id="first-strategy" label="Strategy of a private" min="0" cells="20"/>
    <row id="strategy-a-rank" label="Strategy for each higher rank" min="0" max="50" cells="4"/>
    <row id="human-strategy" label="Strategy for being human" min="0" cells="3"/>
    <row id="plain-intelligence" label="Intelligence that adds no Strategy" origin="house-rule" min="0" cells="8"/>
    <row id="strategy-a-point" label="Strategy for each point of Intelligence above that" origin="house-rule" min="0" cells="2"/>
    <row id="most-for-intelligence" label="Most Strategy for Intelligence" min="0" cells="20"/>
  </table>
</rules>
