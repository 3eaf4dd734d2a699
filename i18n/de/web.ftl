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
web-offline = Der Server war nicht erreichbar. Versuch es noch mal.

web-roll = Würfeln
web-odds = Chancen
web-simulator = Simulator
web-compare = Vergleich
web-reference = Referenz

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
web-plain-d20 = Einfacher d20
web-flat-bonus = Gleichwertiger fester Bonus

admin-title = Nutzung der Notation
admin-token = Admin-Token
admin-sign-in = Anmelden
admin-sign-out = Abmelden
admin-wrong-token = Das ist nicht das Admin-Token.
admin-slow-down = Zu viele falsche Tokens. Warte kurz und versuch es noch mal.
admin-unavailable = Die Datenbank ist nicht erreichbar. Der Bot antwortet weiter und speichert seine Zählungen, sobald sie wieder da ist.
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
admin-users = Nutzer
admin-by-day = Pro Tag
admin-notation = Wurfarten
admin-commands = Befehle
admin-platforms = Plattformen
admin-surfaces = Chat-Arten
admin-modifiers = Modifikatoren
admin-dice = Würfelgrößen
admin-errors = Fehler
admin-systems = Spielsysteme (nur Anhaltspunkte)
