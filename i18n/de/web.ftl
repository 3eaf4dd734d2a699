### Model-written translation of the file of the same name in en/.

web-tagline = Würfle, was du willst. Kenne die exakten Chancen.
web-skip = Zum Inhalt springen
web-views = Ansichten
web-language = Sprache
web-theme = Zwischen hell und dunkel wechseln
web-share = Link kopieren
web-copied = Link kopiert
web-footer = Keine Cookies, kein Tracking. Nichts, was du hier tust, wird aufgezeichnet.
web-no-script = Die Spielwiese braucht JavaScript. Die Referenz funktioniert auch ohne.
web-working = Wird berechnet…
web-timed-out = Der Server hat zu lange für die Antwort gebraucht. Versuch es noch mal.
web-not-found = Unter dieser Adresse gibt es keine Seite.
web-to-playground = Zur Spielwiese
web-offline = Der Server war nicht erreichbar. Versuch es noch mal.

web-roll = Würfeln
web-odds = Chancen
web-games = Spiele
web-simulator = Simulator
web-compare = Vergleich
web-reference = Referenz

web-reference-note = Diese Referenz ist auf Englisch. Tippe auf ein Beispiel, um es zu würfeln.
web-contents = Inhalt
web-search-games = Spiel suchen
web-no-game = Kein Spiel hat das im Namen.
web-all-games = Alle Spiele
web-see-recipes = D&D und Pathfinder findest du bei den Vorlagen
web-second-rolls = Zweite Würfe wie das Strapazieren (Push) gibt es im Chat als Buttons. Hier steht jeder Wurf für sich.

web-notation = Würfelnotation
web-reads-as = Gelesen als
web-roll-button = Würfeln
web-recipes = Vorlagen
web-roll-empty = Hier landen deine Würfel.
web-see-odds = Chancen dieses Wurfs ansehen

web-die-dropped = gestrichen
web-die-rerolled = neu gewürfelt
web-die-exploded = explodiert
web-die-success = Erfolg
web-die-failure = Fehlschlag
web-die-high = natürlicher Höchstwert
web-die-low = natürlicher Tiefstwert

web-target = Zielwert (SG)
web-rolled = Gewürfelt
web-distribution = Chance je Ergebnis
web-outcomes = Chance je Ausgang
web-grouped = Ergebnisse pro Balken:
web-pass = Erfolg
web-fail = Fehlschlag
web-mean = Schnitt
web-need-number = Gib hier eine Zahl ein.
web-need-integer = Gib hier eine ganze Zahl ein.
web-need-whole = Gib eine ganze Zahl in diesem Bereich ein:
web-table = Alle Ergebnisse
web-table-cut = Nur der wahrscheinlichste Bereich der Ergebnisse wird gezeigt.

web-dice-count = Anzahl der Würfel
web-sides = Seiten
web-seed = Seed
web-new-seed = Neuer Seed
web-seed-note = Derselbe Seed ergibt immer dieselben Augenzahlen, also kann jeder sie vorhersagen oder wiederholen. Nutze Würfe mit Seed nicht am Spieltisch.

web-add-roll = Wurf hinzufügen
web-remove-roll = Diesen Wurf entfernen
web-preset = Vorteil gegen Bonus
web-curves = Erfolgschance je SG
web-by-dc = Der beste Wurf je SG
web-dc = SG
web-winner = Am besten
web-tie = Gleichstand
web-bonus-table = Was Vorteil wert ist
web-bonus-note = Das gilt ohne Modifikator. Hast du einen, zieh ihn zuerst vom SG ab.
web-plain-d20 = Einfacher d20
web-flat-bonus = Gleichwertiger fester Bonus

admin-title = Nutzung der Notation
admin-token = Admin-Token
admin-sign-in = Anmelden
admin-sign-out = Abmelden
admin-wrong-token = Das ist nicht das Admin-Token.
admin-slow-down = Zu viele falsche Tokens. Warte kurz und versuch es noch mal.
admin-unavailable = Die Datenbank ist nicht erreichbar. Der Bot antwortet weiter und speichert seine Zählungen, sobald sie wieder da ist.
admin-stalled = Die Datenbank hat zu lange für die Antwort gebraucht. Versuch es noch mal oder wähle weniger Tage.
admin-not-saving = Die Zählungen werden nicht gespeichert, weil das Schreiben in die Datenbank fehlschlägt. Sie warten im Arbeitsspeicher, und die Ursache steht im Log.
admin-off = Es wird nichts aufgezeichnet, weil DATABASE_URL auf off steht.
admin-bad-filter = Die Anzahl der Tage muss eine ganze Zahl ab 1 sein.
admin-empty = Keine Anfragen in diesem Zeitraum.
admin-empty-hint = Schick dem Bot /roll auf Telegram oder Discord, dann erscheint es in Sekunden hier. Würfe im Terminal und auf der Spielwiese werden nicht gezählt.
admin-days = Tage
admin-platform = Plattform
admin-all-platforms = Alle
admin-apply = Anzeigen
admin-download = CSV herunterladen
admin-requests = Anfragen
admin-terms = Würfelausdrücke
admin-users = Nutzer
admin-by-day = Pro Tag
admin-utc = Die Tage richten sich nach UTC.
admin-cut = Nur die ersten { $limit } werden gezeigt. Die CSV-Datei enthält alle.
admin-notation = Wurfarten
admin-commands = Befehle
admin-platforms = Plattformen
admin-surfaces = Chat-Arten
admin-modifiers = Modifikatoren
admin-dice = Würfelgrößen
admin-errors = Fehler
admin-refusals = Ablehnungen
admin-hints = Hinweise
admin-games = Spiele
admin-systems = Spielsysteme (nur Anhaltspunkte)

outcome-critical-failure = Kritischer Fehlschlag
outcome-critical-hit = Kritischer Treffer
outcome-critical-success = Kritischer Erfolg
outcome-failure = Fehlschlag
outcome-hit = Treffer
outcome-lose = Niederlage
outcome-miss = Daneben
outcome-success = Erfolg
outcome-tie = Gleichstand
outcome-win = Sieg

web-result-words =
    success: Erfolg
    successes: Erfolge
    failure: Fehlschlag
    failures: Fehlschläge
    natural: natürliche
    damage: Schaden
    untagged: ohne Stichwort
    by: mit Differenz
    against: gegen
    Target: Ziel
    takes: erleidet
    Total damage: Gesamtschaden
    Sum: Summe
