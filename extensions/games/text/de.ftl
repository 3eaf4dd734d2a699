### Model-written translation of en.ftl in this folder.

game-alien = N ist die Zahl der Basiswürfel, und `s2` fügt zwei Stresswürfel hinzu. Strapazieren (Push) würfelt alles außer den Sechsen neu, mit einem Stresswürfel mehr.
game-coc = S ist der Fertigkeitswert. `b1` und `b2` geben Bonuswürfel, `p1` und `p2` Strafwürfel. Einen einfachen Fehlschlag kannst du forcieren (Push).
game-cod = N ist der Würfelpool, und 0 ist ein Glückswürfel. Bei Zehnen wird weitergewürfelt, mit `9again` oder `8again` auch bei niedrigeren Augenzahlen.
game-cortex = Gib jeden Würfel des Pools an. Die besten zwei werden addiert und müssen `dc` übertreffen.
game-cpr = M ist Attribut plus Fertigkeit. Das Ergebnis muss `dc` übertreffen.
game-cypher = Gib die Stufe der Aufgabe an. Der Zielwert ist das Dreifache davon.
game-death = Ein Todesrettungswurf. „Neu würfeln“ zählt weiter, bis drei Erfolge oder drei Fehlschläge erreicht sind.
game-dg = S ist der Fertigkeitswert, höchstens 99. Ein Pasch ist kritisch.
game-dheart = M ist der Attributsmodifikator. `adv` addiert einen d6, und `dis` zieht einen ab.
game-dragonbane = S ist der Fertigkeitswert. `boon` nimmt den niedrigeren von zwei d20, `bane` den höheren. Nach einem einfachen Fehlschlag kannst du strapazieren (Push).
game-dsa = Gib die drei Eigenschaften an, dann den Fertigkeitswert. M verändert jede Eigenschaft. Das Ergebnis ist die Qualitätsstufe.
game-exalted = N ist der Würfelpool. Eine 10 zählt doppelt.
game-fallout = S ist der Zielwert. Ein Würfel, der höchstens `focus` zeigt, zählt doppelt. `dice` legt die Zahl der Würfel fest.
game-fate = M ist der Fertigkeitswert, und `dc` ist der Widerstand.
game-fitd = N ist der Würfelpool. Bei 0 zählt der niedrigere von zwei Würfeln.
game-gen = Gib pro Würfel einen Buchstaben ein, nach seiner englischen Farbe: `b` Verstärkung, `g` Begabung, `y` Training, `k` Komplikation, `p` Schwierigkeit, `r` Herausforderung.
game-gurps = S ist der effektive Fertigkeitswert.
game-iron = M ist der Spielwert plus alle Boni.
game-lancer = M ist der feste Bonus. `boon 2` addiert den höheren von zwei d6, und `bane 2` zieht ihn ab.
game-mosh = S ist das Attribut oder der Rettungswert. `adv` nimmt den besseren von zwei Würfen, `dis` den schlechteren.
game-ordem = N ist das Attribut und M der Bonus. Bei Attribut 0 zählt der niedrigere von zwei Würfeln.
game-ore = N ist der Würfelpool, höchstens 10. Sätze erscheinen als Breite × Höhe.
game-pbta = M ist das Attribut. `adv` behält die besten zwei von drei Würfeln, `dis` die schlechtesten zwei.
game-sr = N ist der Würfelpool, und `dc` ist der Schwellenwert.
game-steel = M ist das Attribut. Einmal `edge` oder `bane` ändert das Ergebnis um 2, zweimal um eine Stufe.
game-sw = Gib die Seitenzahl des Eigenschaftswürfels an. Der Wildcard-Würfel wird mitgeworfen.
game-tor = N ist die Zahl der Erfolgswürfel. `favoured` und `ill` werfen zwei Schicksalswürfel, `weary` ignoriert 1 bis 3, und `dc` ist der Zielwert.
game-traveller = M ist der Würfelmodifikator. `boon` behält die besten zwei von drei Würfeln, `bane` die schlechtesten zwei.
game-vtm = N ist der ganze Pool, und `h2` macht zwei Würfel davon zu Hungerwürfeln. Willenskraft (Willpower) würfelt bis zu drei Fehlschläge neu.
game-wfrp = S ist der Fertigkeitswert und M die Schwierigkeit. Das Ergebnis ist der Erfolgsgrad.
game-wh = N ist die Zahl der Attacken. Gib danach die Zielwerte für Trefferwurf, Verwundungswurf und Schutzwurf an.
game-wng = N ist der Pool, einschließlich des Zornwürfels.
game-wod = N ist der Würfelpool und `diff` die Schwierigkeit. Jede 1 hebt einen Erfolg auf.
game-yz = Gib die Basiswürfel an, dann etwaige Fertigkeits- und Ausrüstungswürfel. Strapazieren (Push) würfelt neu. Alle Sechsen und die Einsen der Basis- und Ausrüstungswürfel bleiben liegen.

outcome-advantage = Vorteil
outcome-bestial-failure = Bestialischer Fehlschlag
outcome-botch = Patzer
outcome-complication = Komplikation
outcome-critical = Kritischer Erfolg
outcome-critical-glitch = Kritischer Patzer
outcome-demon = Dämon
outcome-despair = Verzweiflung
outcome-double = Pasch
outcome-dragon = Drache
outcome-dramatic-failure = Dramatischer Fehlschlag
outcome-exceptional-failure = Außergewöhnlicher Fehlschlag
outcome-exceptional-success = Außergewöhnlicher Erfolg
outcome-extraordinary-success = Außerordentlicher Erfolg
outcome-extreme-success = Extremer Erfolg
outcome-eye = Auge
outcome-fear = Furcht
outcome-fumble = Patzer
outcome-gandalf = Gandalf
outcome-glitch = Patzer
outcome-glory = Ruhm
outcome-great-success = Großer Erfolg
outcome-hard-success = Schwieriger Erfolg
outcome-hitch = Panne
outcome-hope = Hoffnung
outcome-hunger-one = Eins auf Hungerwürfel
outcome-intrusion = Eingriff der Spielleitung
outcome-major-effect = Großer Effekt
outcome-match = Pasch
outcome-messy-critical = Chaotischer kritischer Erfolg
outcome-minor-effect = Kleiner Effekt
outcome-panic = Panik
outcome-partial-success = Teilerfolg
outcome-raise = Steigerung
outcome-revived = Wieder bei Bewusstsein
outcome-strong-hit = Voller Erfolg
outcome-success-with-style = Voller Erfolg
outcome-threat = Bedrohung
outcome-tier-1 = Stufe 1
outcome-tier-2 = Stufe 2
outcome-tier-3 = Stufe 3
outcome-total-failure = Totaler Fehlschlag
outcome-triumph = Triumph
outcome-two-failures = Zwei Fehlschläge
outcome-weak-hit = Teilerfolg

game-result-words =
    Ability: Begabung
    Action: Aktion
    Base: Basis
    Boost: Verstärkung
    Challenge: Herausforderung
    Difficulty: Schwierigkeit
    Feat: Schicksal
    Gear: Ausrüstung
    Hunger: Hunger
    Proficiency: Training
    Rune: Rune
    Save: Schutzwurf
    Setback: Komplikation
    Skill: Fertigkeit
    Stress: Stress
    Trait: Eigenschaft
    Wild: Wildcard
    Wound: Verwundung
    Wrath: Zorn
    Horrifying: Grauenhaft
    Catastrophic: Katastrophal
    Terrible: Fürchterlich
    Poor: Schwach
    Mediocre: Mäßig
    Average: Durchschnittlich
    Fair: Ordentlich
    Good: Gut
    Great: Großartig
    Superb: Hervorragend
    Fantastic: Fantastisch
    Epic: Episch
    Legendary: Legendär
    base 1s: Basis-Einsen
    gear 1s: Ausrüstungs-Einsen
    effect: Effekt
    hit: getroffen
    wounded: verwundet
    margin: Differenz
    points left: Punkte übrig
    raise: Steigerung
    raises: Steigerungen
