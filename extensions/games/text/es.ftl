### Model-written translation of en.ftl in this folder.

game-alien = N son los dados básicos, y `s2` añade dos dados de estrés. Forzar vuelve a tirar todo menos los 6, con un dado de estrés más.
game-coc = S es la habilidad. `b1` y `b2` añaden dados de bonificación; `p1` y `p2`, de penalización. Tras un fallo normal se puede forzar la tirada.
game-cod = N es la reserva de dados, y 0 es un dado de suerte. Los 10 se tiran otra vez y, con `9again` u `8again`, también caras menores.
game-cortex = Escribe cada dado de la reserva. Se suman los dos mejores, y deben superar la `dc`.
game-cpr = M es la característica más la habilidad. El total debe superar la `dc`.
game-cypher = Indica el nivel de la tarea. El objetivo es el triple.
game-death = Una tirada de salvación contra muerte. «Tirar otra vez» lleva la cuenta hasta tres éxitos o tres fallos.
game-dg = S es la habilidad, hasta 99. Los dobles son críticos.
game-dheart = M es el modificador de rasgo. `adv` suma un d6 y `dis` lo resta.
game-dragonbane = S es la habilidad. `boon` usa el menor de dos d20 y `bane`, el mayor. Tras un fallo normal se puede forzar la tirada.
game-dsa = Indica los tres atributos y luego los puntos de habilidad. M modifica cada atributo. El total es el nivel de calidad.
game-exalted = N es la reserva de dados. Un 10 cuenta doble.
game-fallout = S es el número objetivo. Un dado igual o menor que `focus` cuenta doble, y `dice` indica cuántos se tiran.
game-fate = M es la habilidad, y `dc` es la oposición.
game-fitd = N es la reserva de dados. Con 0, cuenta el menor de dos dados.
game-gen = Escribe una letra por dado, según su color en inglés: `b` Beneficio, `g` Capacidad, `y` Pericia, `k` Contratiempo, `p` Dificultad, `r` Desafío. En los dados, S es un éxito, F un fallo, A una ventaja y T una amenaza.
game-gurps = S es la habilidad efectiva.
game-iron = M es la característica más los bonificadores.
game-lancer = M es el bonificador fijo. `boon 2` suma el mayor de dos d6 y `bane 2` lo resta.
game-mosh = S es la característica o la salvación. `adv` usa la mejor de dos tiradas y `dis`, la peor.
game-ordem = N es el atributo y M, el bonificador. Con atributo 0, cuenta el menor de dos dados.
game-ore = N es la reserva de dados, hasta 10. Los grupos se muestran como anchura × altura.
game-pbta = M es la característica. `adv` conserva los dos mejores de tres dados y `dis`, los dos peores.
game-sr = N es la reserva de dados, y `dc` es el umbral.
game-steel = M es la característica. Un `edge` o un `bane` vale 2, y dos mueven el resultado un nivel.
game-sw = Indica las caras del dado de rasgo. El dado salvaje se tira con él.
game-tor = N son los dados de éxito. `favoured` e `ill` tiran dos dados de proeza, `weary` ignora del 1 al 3 y `dc` es el número objetivo.
game-traveller = M es el modificador de la tirada. `boon` conserva los dos mejores de tres dados y `bane`, los dos peores.
game-vtm = N es toda la reserva, y `h2` convierte dos de sus dados en dados de Ansia. Fuerza de Voluntad vuelve a tirar hasta tres dados fallidos.
game-wfrp = S es la habilidad y M, la dificultad. El total es el nivel de éxito.
game-wh = N son los ataques. Luego indica lo que hay que sacar para impactar, herir y salvar.
game-wng = N es la reserva, incluido el dado de Ira.
game-wod = N es la reserva de dados y `diff`, la dificultad. Cada 1 anula un éxito.
game-yz = Indica los dados básicos y luego, si hay, los de habilidad y los de equipo. Forzar vuelve a tirar todo menos los 6 y los 1 de los dados básicos y de equipo.

outcome-advantage = Ventaja
outcome-bestial-failure = Fallo bestial
outcome-botch = Fracaso
outcome-complication = Complicación
outcome-critical = Crítico
outcome-critical-glitch = Pifia crítica
outcome-demon = Demonio
outcome-despair = Desesperación
outcome-double = Dobles
outcome-dragon = Dragón
outcome-dramatic-failure = Fallo dramático
outcome-exceptional-failure = Fallo excepcional
outcome-exceptional-success = Éxito excepcional
outcome-extraordinary-success = Éxito extraordinario
outcome-extreme-success = Éxito extremo
outcome-eye = Ojo
outcome-fear = Miedo
outcome-fumble = Pifia
outcome-gandalf = Gandalf
outcome-glitch = Pifia
outcome-glory = Gloria
outcome-great-success = Gran éxito
outcome-hard-success = Éxito difícil
outcome-hitch = Tropiezo
outcome-hope = Esperanza
outcome-hunger-one = Uno en dado de Ansia
outcome-intrusion = Intromisión
outcome-major-effect = Efecto mayor
outcome-match = Dobles
outcome-messy-critical = Crítico conflictivo
outcome-minor-effect = Efecto menor
outcome-panic = Pánico
outcome-partial-success = Éxito parcial
outcome-raise = Aumento
outcome-revived = Reanimado
outcome-strong-hit = Éxito total
outcome-success-with-style = Éxito con estilo
outcome-threat = Amenaza
outcome-tier-1 = Nivel 1
outcome-tier-2 = Nivel 2
outcome-tier-3 = Nivel 3
outcome-total-failure = Fallo total
outcome-triumph = Triunfo
outcome-two-failures = Dos fallos
outcome-weak-hit = Éxito parcial

term-ability = Capacidad
term-action = Acción
term-average = Normal
term-base = Básicos
term-boost = Beneficio
term-catastrophic = Catastrófico
term-challenge = Desafío
term-difficulty = Dificultad
term-epic = Épico
term-fair = Bueno
term-fantastic = Fantástico
term-fear = Miedo
term-feat = Proeza
term-gear = Equipo
term-good = Grande
term-great = Enorme
term-hit = Impacto
term-hope = Esperanza
term-horrifying = Horrible
term-hunger = Ansia
term-legendary = Legendario
term-mediocre = Mediocre
term-poor = Malo
term-proficiency = Pericia
term-rune = Runa
term-save = Salvación
term-setback = Contratiempo
term-skill = Habilidad
term-stress = Estrés
term-superb = Excelente
term-terrible = Terrible
term-trait = Rasgo
term-wild = Salvaje
term-wound = Herir
term-wrath = Ira
term-despair = { outcome-despair }
term-eye = { outcome-eye }
term-triumph = { outcome-triumph }

term-push = Forzar
term-pushed = Tirada forzada
term-willpower = Fuerza de Voluntad
term-roll-again = Tirar otra vez
term-next-save = Siguiente salvación
term-stable = estable
term-dead = muerte
note-effect = efecto { $effect }
note-effect-die = efecto { $die }
note-margin = margen { $margin }
note-points-left = puntos restantes: { $count }
note-tally = éxitos { $successes }, fallos { $failures }
note-ones = unos en básicos: { $base }, unos en equipo: { $gear }
note-raises = { $count ->
        [one] { $count } aumento
       *[other] { $count } aumentos
    }
note-hits = { $hits ->
        [one] { $hits } impacto
       *[other] { $hits } impactos
    }
note-wounds = { note-hits }, { $wounds ->
        [one] { $wounds } herida
       *[other] { $wounds } heridas
    }
