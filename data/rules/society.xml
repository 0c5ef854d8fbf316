<?xml version="1.0" encoding="UTF-8"?>
<rules title="Society">
  <table id="birth-class" title="Class at birth, from this die up" section="Paris 1" origin="related-edition">
    <column id="outcome" label="Outcome" type="word" words="commoner gentleman noble"/>
    <row id="1" cells="commoner"/>
    <row id="3" cells="gentleman"/>
    <row id="5" cells="noble"/>
  </table>

  <table id="birth-rank" title="Place in the family, from this die up" section="Paris 1" origin="related-edition" min="-20" max="20">
    <column id="outcome" label="Outcome" type="word" words="first-son second-son bastard"/>
    <column id="sl" label="Social levels"/>
    <column id="money" label="Funds and allowance, %" min="-100" max="1000"/>
    <row id="1" cells="first-son 1 10"/>
    <row id="2" cells="second-son 0 0"/>
    <row id="5" cells="bastard -1 -10"/>
  </table>

  <table id="commoner-fathers" title="A commoner’s father, from this die up" section="Paris 1" origin="related-edition" min="0" max="99999">
    <column id="outcome" label="Father" type="word" words="peasant small-merchant merchant wealthy-merchant very-wealthy-merchant impoverished well-to-do wealthy very-wealthy"/>
    <column id="funds" label="Funds"/>
    <column id="allowance" label="Allowance"/>
    <column id="inheritance" label="Inheritance"/>
    <column id="sl" label="Social level" min="1" max="50"/>
    <row id="1" cells="peasant 10 0 0 2"/>
    <row id="3" cells="small-merchant 25 5 100 3"/>
    <row id="4" cells="merchant 150 20 750 3"/>
    <row id="5" cells="wealthy-merchant 250 50 1500 3"/>
    <row id="6" cells="very-wealthy-merchant 500 100 4000 3"/>
  </table>

  <table id="gentleman-fathers" title="A gentleman’s father, from this die up" section="Paris 1" origin="related-edition" min="0" max="99999">
    <column id="outcome" label="Father" type="word" words="peasant small-merchant merchant wealthy-merchant very-wealthy-merchant impoverished well-to-do wealthy very-wealthy"/>
    <column id="funds" label="Funds"/>
    <column id="allowance" label="Allowance"/>
    <column id="inheritance" label="Inheritance"/>
    <column id="sl" label="Social level" min="1" max="50"/>
    <row id="1" cells="impoverished 40 0 100 4"/>
    <row id="3" cells="well-to-do 250 50 1500 4"/>
    <row id="5" cells="wealthy 500 100 4000 4"/>
    <row id="6" cells="very-wealthy 750 125 5000 5"/>
  </table>

  <table id="noble-fathers" title="A noble’s father, from this die up; the title die adds to the social level" section="Paris 1" origin="related-edition" min="0" max="99999">
    <column id="outcome" label="Father" type="word" words="peasant small-merchant merchant wealthy-merchant very-wealthy-merchant impoverished well-to-do wealthy very-wealthy"/>
    <column id="funds" label="Funds"/>
    <column id="allowance" label="Allowance"/>
    <column id="inheritance" label="Inheritance"/>
    <column id="sl" label="Social level" min="1" max="50"/>
    <row id="1" cells="impoverished 40 0 100 5"/>
    <row id="3" cells="well-to-do 250 50 1500 5"/>
    <row id="4" cells="wealthy 500 100 4000 5"/>
    <row id="5" cells="very-wealthy 750 125 5000 5"/>
  </table>

  <table id="birth" title="Figures of birth" section="Paris 1" origin="related-edition" min="0" max="20">
    <column id="value" label="Value"/>
    <row id="orphan" label="A first son is an orphan on this die or less" cells="1" max="6"/>
    <row id="heir" label="Social levels more for a noble orphan" cells="3"/>
  </table>

  <table id="clubs" title="Clubs" section="Paris 2" origin="related-edition" min="0" max="99999">
    <column id="standing" label="Rank of the club" min="1" max="99"/>
    <column id="sl" label="Lowest social level" max="99"/>
    <column id="rank" label="Lowest rank" type="word" blank="true" words="private subaltern captain major lt-colonel colonel brigadier-general lt-general general field-marshal"/>
    <column id="regiment" label="Only for this regiment" type="word" blank="true" rows-of="regiments"/>
    <column id="other-regiment" label="Or for this one" type="word" blank="true" rows-of="regiments"/>
    <column id="dues" label="Dues"/>
    <column id="sp" label="Status points a month" max="999"/>
    <column id="least-bet" label="Least bet"/>
    <column id="most-bet" label="Highest bet" blank="true"/>
    <column id="divisor" label="Stakes for a status point" blank="true"/>
    <row id="bothwells" label="Bothwell’s" cells="1 12 - - - 30 8 100 - 500"/>
    <row id="hunters" label="Hunter’s" cells="2 9 - - - 20 6 0 200 300"/>
    <row id="horse-guards" label="The Horse Guards" cells="3 0 subaltern DG QOC 20 4 0 250 300"/>
    <row id="blue-gables" label="The Blue Gables" cells="4 7 - - - 15 4 0 150 200"/>
    <row id="frog-and-peach" label="The Frog &amp; Peach" cells="5 5 - - - 10 3 0 100 150"/>
    <row id="red-phillips" label="Red Phillips" cells="6 3 - - - 5 2 0 50 150"/>
  </table>

  <table id="toadying" title="Status points for the higher man of a pair, from this difference in social level up" section="Paris 3" origin="related-edition" grows="true" min="-99" max="99">
    <column id="sp" label="Status points"/>
    <row id="0" cells="1"/>
    <row id="4" cells="0"/>
    <row id="7" cells="-1"/>
    <row id="9" cells="-2"/>
    <row id="11" cells="-3"/>
  </table>

  <table id="town" title="Figures of life in town" section="Paris 2–6, 13, 16" origin="related-edition" min="0" max="999">
    <column id="value" label="Value"/>
    <row id="no-club" label="Rank of having no club" cells="7" min="1"/>
    <row id="rejoin" label="Months before a man may rejoin a club that he has left" cells="3" origin="house-rule"/>
    <row id="drink" label="Carousing, for each social level" cells="1"/>
    <row id="drink-sp" label="Status points for carousing" cells="1"/>
    <row id="toady-divisor" label="The lower man of a pair gains the difference in social level, divided by this" cells="2" min="1"/>
    <row id="party-guests" label="Guests that make a party a success" cells="3" origin="house-rule" min="1"/>
    <row id="party-sp" label="Status points for such a party" cells="1" origin="house-rule"/>
    <row id="company" label="Company at the bawdyhouse, for each social level" cells="1"/>
    <row id="lonely" label="Status points lost for each month in a row without company" cells="2"/>
    <row id="footpads" label="Die on which footpads strike" cells="6" min="1"/>
    <row id="gossip" label="Die on which a mistress hears of the bawdyhouse" cells="6" min="1"/>
    <row id="bets" label="Most bets in a week" cells="9" max="20"/>
    <row id="cut" label="Percentage of the stake that a cut costs" cells="50" max="100"/>
    <row id="bet-sp" label="Status points for a bet won, or against one lost" cells="1"/>
    <row id="upstart" label="Social levels above a titled man at which an untitled one gives him cause" cells="4" min="1"/>
    <row id="silence" label="Silent months in a row that bring a man before the GM" cells="3" origin="house-rule" min="1"/>
  </table>

  <table id="courting" title="Roll that wins a lady, from his social level less hers up" section="Paris 7" origin="related-edition" grows="true" min="1" max="20">
    <column id="needed" label="Roll needed"/>
    <row id="-6" cells="6"/>
    <row id="-5" cells="5"/>
    <row id="-3" cells="4"/>
    <row id="0" cells="3"/>
    <row id="3" cells="2"/>
  </table>

  <table id="lady-favours" title="A lady’s favours, from her social level up" section="Paris 7" origin="related-edition" min="0" max="9" blank="true">
    <column id="any" label="Any lady"/>
    <column id="influential" label="A second, if she is influential"/>
    <row id="3" cells="- 1"/>
    <row id="7" cells="- 2"/>
    <row id="8" cells="1 3"/>
    <row id="9" cells="2 3"/>
    <row id="10" cells="3 4"/>
    <row id="11" cells="4 4"/>
    <row id="12" cells="4 5"/>
    <row id="13" cells="5 5"/>
    <row id="14" cells="6 6"/>
    <row id="15" cells="6 7"/>
    <row id="16" cells="7 8"/>
    <row id="17" cells="8 9"/>
    <row id="18" cells="9 9"/>
  </table>

  <table id="ladies" title="Figures of ladies" section="Paris 7" origin="related-edition" min="0" max="999">
    <column id="value" label="Value"/>
    <row id="fewest" label="Fewest ladies in Paris" cells="12" origin="house-rule"/>
    <row id="per-player" label="Ladies for every hundred players" cells="100"/>
    <row id="dice" label="Dice for her social level" cells="3" min="1" max="12"/>
    <row id="attribute" label="She is beautiful, influential or wealthy on this die or less" cells="2" max="6"/>
    <row id="price" label="Courting her, or a gift, for each of her social levels" cells="3" min="1"/>
    <row id="reach" label="Most social levels above himself that a man may court" cells="6"/>
    <row id="support" label="Keeping her, for each of her social levels" cells="3"/>
    <row id="sp" label="Status points a month" cells="1"/>
    <row id="beauty-sp" label="Status points more if she is beautiful" cells="1"/>
    <row id="bounty" label="What a wealthy lady pays for each social level that she is above him" cells="2"/>
    <row id="duel" label="Added to a suitor’s roll for each rival that he has beaten" cells="1"/>
    <row id="indiscretion" label="Die on which a failed suit becomes known" cells="5" origin="house-rule" min="1"/>
    <row id="warden" label="Social level of a prison’s warden" cells="6"/>
  </table>

  <table id="loans" title="Figures of money" section="Paris 8, 9" origin="related-edition" min="0" max="99999">
    <column id="value" label="Value"/>
    <row id="unit" label="Moneylenders lend in sums of this" cells="100" min="1"/>
    <row id="limit" label="The most that they lend, for each social level" cells="100"/>
    <row id="interest" label="Their interest, as a percentage" cells="10" max="1000"/>
    <row id="term" label="Months after which their loan falls due" cells="6" max="120"/>
    <row id="notice" label="Months after which a player may demand his money" cells="3" max="120"/>
    <row id="splendour" label="Upkeep with conspicuous consumption, for each social level" cells="3" max="999"/>
    <row id="splendour-sp" label="Status points for conspicuous consumption" cells="1" max="999"/>
    <row id="block" label="A block of an investment" cells="1000" min="1"/>
    <row id="block-sale" label="What a block sells for" cells="900"/>
    <row id="dealing-opens" label="First month of dealing" cells="10" origin="house-rule" min="1" max="12"/>
    <row id="dealing-closes" label="Last month of dealing" cells="3" origin="house-rule" min="1" max="12"/>
  </table>

  <table id="war-returns" title="Percentage returned, by the brigades sent in summer" section="Paris 9" origin="house-rule" min="-100" max="1000">
    <column id="arms" label="Arms"/>
    <column id="finance" label="Finance"/>
    <row id="1" cells="-50 60"/>
    <row id="2" cells="-40 50"/>
    <row id="3" cells="-30 40"/>
    <row id="4" cells="-10 25"/>
    <row id="5" cells="10 10"/>
    <row id="6" cells="25 -10"/>
  </table>

  <table id="trade-returns" title="Percentage returned, by June’s mean Battle Result" section="Paris 9" origin="related-edition" min="-100" max="1000">
    <column id="commerce" label="Commerce"/>
    <row id="1" cells="40"/>
    <row id="2" cells="20"/>
    <row id="3" cells="10"/>
    <row id="4" cells="0"/>
    <row id="5" cells="-10"/>
    <row id="6" cells="-20"/>
  </table>

  <table id="titles" title="Titles" section="Paris 10" origin="related-edition" min="0" max="99">
    <column id="standing" label="Place, from the lowest" min="1"/>
    <column id="sl" label="Lowest social level"/>
    <column id="new-sl" label="New social level"/>
    <column id="sp" label="Status points, once" max="999"/>
    <column id="pension" label="Pension" max="99999"/>
    <row id="knight" cells="1 6 10 10 0"/>
    <row id="baron" cells="2 7 11 10 10"/>
    <row id="marquis" cells="3 8 12 15 15"/>
    <row id="earl" cells="4 9 13 15 25"/>
    <row id="viscount" cells="5 10 14 20 100"/>
    <row id="count" cells="6 11 15 20 100"/>
  </table>

  <table id="office-terms" title="Terms of the offices" section="Paris 11" origin="house-rule" min="0" max="99">
    <column id="rank" label="Rank needed" type="word" blank="true" words="private subaltern captain major lt-colonel colonel brigadier-general lt-general general field-marshal"/>
    <column id="title" label="Or this title" type="word" blank="true" rows-of="titles"/>
    <column id="sl" label="Lowest social level"/>
    <column id="appointer" label="Appointed by" type="word" words="king minister-of-state minister-of-war commander"/>
    <column id="needed" label="Roll needed"/>
    <column id="sp" label="Status points a month" max="999"/>
    <column id="pay" label="Pay" max="99999"/>
    <column id="favour" label="Favour each season" max="9"/>
    <column id="ennobles" label="Brings the King’s notice" type="switch"/>
    <row id="minister-of-state" label="Minister of State" cells="general earl 12 king 7 20 150 9 1" origin="related-edition"/>
    <row id="minister-of-war" label="Minister of War" cells="lt-general marquis 12 minister-of-state 6 18 100 8 1" origin="related-edition"/>
    <row id="chancellor" label="Chancellor of the Exchequer" cells="brigadier-general baron 10 king 6 15 100 7 1"/>
    <row id="foreign-minister" label="Minister of Foreign Affairs" cells="brigadier-general baron 10 minister-of-state 6 10 75 7 1"/>
    <row id="minister-of-justice" label="Minister of Justice" cells="brigadier-general baron 8 minister-of-state 6 8 50 6 1"/>
    <row id="minister-without-portfolio" label="Minister without Portfolio" cells="brigadier-general knight 8 minister-of-state 6 6 25 5 1"/>
    <row id="commissioner" label="Commissioner of Public Safety" cells="colonel knight 6 minister-of-state 5 6 50 7 0" origin="related-edition"/>
    <row id="governor" label="City Military Governor" cells="lt-general - 10 minister-of-war 5 12 50 6 0"/>
    <row id="inspector-of-foot" label="Inspector General of Foot" cells="lt-general - 8 minister-of-war 5 10 40 5 0"/>
    <row id="inspector-of-horse" label="Inspector General of Horse" cells="lt-general - 8 minister-of-war 5 10 40 5 0"/>
    <row id="judge-advocate" label="Judge Advocate General" cells="brigadier-general - 8 minister-of-war 5 8 30 5 0"/>
    <row id="france" label="Aide to the Field Marshal" cells="lt-colonel - 8 commander 4 10 0 4 0" origin="related-edition"/>
    <row id="army" label="Aide in an army" cells="major - 6 commander 4 6 0 3 0" origin="related-edition"/>
    <row id="division" label="Aide in a division" cells="captain - 4 commander 4 4 0 2 0"/>
    <row id="brigade" label="Aide in a brigade" cells="subaltern - 2 commander 4 3 0 1 0" origin="related-edition"/>
  </table>

  <table id="office-ma" title="Added to a roll for the Minister of War’s posts, from this military ability up" section="Paris 11" origin="related-edition" grows="true" min="-20" max="20">
    <column id="modifier" label="Modifier"/>
    <row id="1" cells="-1"/>
    <row id="2" cells="0"/>
    <row id="6" cells="1"/>
    <row id="8" cells="2"/>
  </table>

  <table id="verdicts" title="A civil trial, from this total up" section="Paris 12" origin="house-rule">
    <column id="outcome" label="Outcome" type="word" words="death exile fine acquit"/>
    <row id="0" cells="death"/>
    <row id="1" cells="exile"/>
    <row id="2" cells="fine"/>
    <row id="3" cells="acquit"/>
  </table>

  <table id="court" title="Figures of titles, offices, trials and disgrace" section="Paris 10–12, 15" origin="house-rule" min="0" max="999">
    <column id="value" label="Value"/>
    <row id="mentions" label="Mentions in a season that bring the King’s notice" cells="2" origin="related-edition" min="1"/>
    <row id="triumph" label="Battle Result in command that brings it" cells="1" origin="related-edition" max="6"/>
    <row id="outshining" label="Battle Results better than his superior’s that bring it" cells="3" origin="related-edition" min="1"/>
    <row id="title" label="Roll needed for a title" cells="6"/>
    <row id="failure" label="Added for each failed roll since his last title" cells="1"/>
    <row id="sl-step" label="Social levels above the lowest that add 1 to a roll for a title or an office" cells="3" min="1"/>
    <row id="sitting" label="Added for the sitting holder of an office" cells="1" origin="related-edition"/>
    <row id="retry" label="Months before a man who missed the roll may try for that office again" cells="3" origin="related-edition"/>
    <row id="civil-month" label="Month in which the civil offices are filled" cells="9" min="1" max="12"/>
    <row id="word" label="What the word of the Minister of Justice adds to a verdict" cells="1"/>
    <row id="false-arrest" label="Status points that an acquittal costs the Commissioner, as a percentage of the man’s social level" cells="50"/>
    <row id="fine" label="A fine, for each social level" cells="50"/>
    <row id="exile" label="Months of exile" cells="6"/>
    <row id="pardon" label="Roll on which the King commutes a death sentence" cells="5"/>
    <row id="titled" label="Added to that roll for a titled man" cells="1"/>
    <row id="commuted" label="Months of disgrace for a commuted sentence" cells="12"/>
    <row id="comrades" label="Months of disgrace for a duel within a regiment" cells="12" origin="related-edition"/>
  </table>

  <table id="friends" title="Friendly regiments" section="Paris 13" origin="related-edition">
    <column id="friend" label="Its friend" type="word" blank="true" rows-of="regiments"/>
    <row id="RFG" cells="KM"/>
    <row id="DG" cells="GDMD"/>
    <row id="QOC" cells="CPC"/>
    <row id="ALC" cells="RM"/>
    <row id="PM" cells="27th"/>
    <row id="13th" cells="53rd"/>
    <row id="PLLD" cells="69th"/>
    <row id="4th" cells="GR"/>
  </table>

  <table id="honour" title="Figures of duels in society" section="Paris 13, 14" origin="related-edition" min="-99" max="99">
    <column id="value" label="Value"/>
    <row id="friend" label="Status points for beating a friend or a comrade" cells="-1"/>
    <row id="refused" label="Status points when a just challenge is refused" cells="2"/>
    <row id="scarring" label="Percentage of endurance at or below which a duel leaves a mark" cells="25" origin="house-rule" min="0"/>
    <row id="least-expertise" label="A lasting wound takes no expertise below this" cells="2" origin="house-rule" min="0"/>
    <row id="least-ability" label="A lasting wound takes no strength or constitution below this" cells="3" origin="house-rule" min="1"/>
    <row id="scar-sp" label="Status points a month for a handsome scar" cells="1" origin="house-rule"/>
  </table>

  <table id="lasting-wounds" title="Lasting wounds, from this roll of two dice up" section="Paris 14" origin="house-rule" grows="true" min="0" max="20">
    <column id="outcome" label="Outcome" type="word" words="lost-eye pierced-lung stiff-arm limp old-wound heals-clean handsome-scar"/>
    <column id="expertise" label="Expertise lost"/>
    <column id="strength" label="Strength lost"/>
    <column id="constitution" label="Constitution lost"/>
    <row id="2" cells="lost-eye 2 0 0"/>
    <row id="3" cells="pierced-lung 0 0 2"/>
    <row id="4" cells="stiff-arm 0 1 0"/>
    <row id="5" cells="limp 1 0 0"/>
    <row id="6" cells="old-wound 0 0 1"/>
    <row id="7" cells="heals-clean 0 0 0"/>
    <row id="11" cells="handsome-scar 0 0 0"/>
  </table>
</rules>
