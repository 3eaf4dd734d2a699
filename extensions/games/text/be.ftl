### Model-written translation of en.ftl in this folder.

game-alien = N — колькасць базавых кубікаў, а `s2` дадае два кубікі стрэсу. «{ term-push }» перакідвае ўсё, акрамя шасцёрак, і дадае кубік стрэсу.
game-coc = S — навык. `b1` і `b2` дадаюць бонусныя кубікі, `p1` і `p2` — штрафныя. Пасля звычайнага правалу можна зрабіць паўторную праверку.
game-cod = N — пул кубікаў, а 0 — кубік шанцу. Дзясяткі кідаюцца зноў, а з `9again` ці `8again` — і ніжэйшыя грані.
game-cortex = Пералічыце ўсе кубікі пула. Два найлепшыя складаюцца, і сума мусіць перавысіць `dc`.
game-cpr = M — характарыстыка плюс навык. Вынік мусіць перавысіць `dc`.
game-cypher = Пазначце ўзровень задачы. Мэтавы лік утрая большы.
game-death = Ратавальны кідок ад смерці. «Кінуць яшчэ» вядзе лік да трох поспехаў або трох правалаў.
game-dg = S — навык, да 99. Дубль дае крытычны вынік.
game-dheart = M — мадыфікатар характарыстыкі. `adv` дадае d6, а `dis` аднімае d6.
game-dragonbane = S — навык. `boon` бярэ меншы з двух d20, а `bane` — большы. Звычайны правал можна перакінуць.
game-dsa = Пазначце тры характарыстыкі, потым ачкі навыку. M змяняе кожную характарыстыку. Вынік — узровень якасці.
game-exalted = N — пул кубікаў. Дзясятка лічыцца двойчы.
game-fallout = S — мэтавы лік. Кубік са значэннем не вышэй за `focus` лічыцца двойчы, а `dice` задае колькасць кубікаў.
game-fate = M — навык, а `dc` — супрацьдзеянне.
game-fitd = N — пул кубікаў. Пры 0 лічыцца меншы з двух кубікаў.
game-gen = Увядзіце па літары на кожны кубік, паводле яго колеру: `b` — бонус, `g` — здольнасць, `y` — майстэрства, `k` — штраф, `p` — складанасць, `r` — выклік. На кубіках S — поспех, F — правал, A — перавага, T — пагроза.
game-gurps = S — эфектыўнае ўменне.
game-iron = M — характарыстыка плюс усе надбаўкі.
game-lancer = M — сталы бонус. `boon 2` дадае большы з двух d6, а `bane 2` аднімае яго.
game-mosh = S — характарыстыка або ратавальны кідок. `adv` бярэ лепшы з двух кідкоў, а `dis` — горшы.
game-ordem = N — характарыстыка, M — бонус. Пры 0 лічыцца меншы з двух кубікаў.
game-ore = N — пул кубікаў, да 10. Наборы паказаны як шырыня × вышыня.
game-pbta = M — характарыстыка. `adv` пакідае два найлепшыя кубікі з трох, а `dis` — два найгоршыя.
game-sr = N — пул кубікаў, а `dc` — парог.
game-steel = M — характарыстыка. Адзін `edge` ці `bane` змяняе суму на 2, а два зрушваюць вынік на ступень.
game-sw = Пазначце колькасць граней кубіка рысы. Дзікі кубік кідаецца разам з ім.
game-tor = N — колькасць кубікаў поспеху. `favoured` і `ill` кідаюць два кубікі подзвігу, `weary` не лічыць грані ад 1 да 3, а `dc` — мэтавы лік.
game-traveller = M — мадыфікатар кідка. `boon` пакідае два найлепшыя кубікі з трох, а `bane` — два найгоршыя.
game-vtm = N — увесь пул, а `h2` робіць два кубікі з яго кубікамі Голаду. «{ term-willpower }» перакідвае да трох няўдалых кубікаў.
game-wfrp = S — навык, M — складанасць. Вынік — узровень поспеху.
game-wh = N — колькасць атак. Далей пазначце, колькі трэба выкінуць на пападанне, раненне і ратавальны кідок.
game-wng = N — пул разам з кубікам Гневу.
game-wod = N — пул кубікаў, а `diff` — складанасць. Кожная адзінка скасоўвае адзін поспех.
game-yz = Пазначце базавыя кубікі, потым кубікі навыку і рыштунку, калі яны ёсць. «{ term-push }» перакідвае ўсё, акрамя шасцёрак, а таксама адзінак на базавых кубіках і кубіках рыштунку.

outcome-advantage = Перавага
outcome-bestial-failure = Звярыны правал
outcome-botch = Поўны правал
outcome-complication = Ускладненне
outcome-critical = Крыт
outcome-critical-glitch = Крытычны збой
outcome-demon = Дэман
outcome-despair = Адчай
outcome-double = Дубль
outcome-dragon = Цмок
outcome-dramatic-failure = Драматычны правал
outcome-exceptional-failure = Выключны правал
outcome-exceptional-success = Выключны поспех
outcome-extraordinary-success = Выдатны поспех
outcome-extreme-success = Надзвычайны поспех
outcome-eye = Вока
outcome-fear = Страх
outcome-fumble = Крах
outcome-gandalf = Гэндальф
outcome-glitch = Збой
outcome-glory = Слава
outcome-great-success = Вялікі поспех
outcome-hard-success = Цяжкі поспех
outcome-hitch = Замінка
outcome-hope = Надзея
outcome-hunger-one = Адзінка на кубіку Голаду
outcome-intrusion = Умяшанне
outcome-major-effect = Вялікі эфект
outcome-match = Супадзенне
outcome-messy-critical = Крывавы трыумф
outcome-minor-effect = Малы эфект
outcome-panic = Паніка
outcome-partial-success = Частковы поспех
outcome-raise = Пад’ём
outcome-revived = Зноў у прытомнасці
outcome-strong-hit = Моцнае пападанне
outcome-success-with-style = Стыльны поспех
outcome-threat = Пагроза
outcome-tier-1 = Ступень 1
outcome-tier-2 = Ступень 2
outcome-tier-3 = Ступень 3
outcome-total-failure = Поўны правал
outcome-triumph = Трыумф
outcome-two-failures = Два правалы
outcome-weak-hit = Слабае пападанне

term-ability = Здольнасць
term-action = Дзеянне
term-average = Сярэдні
term-base = Базавыя
term-boost = Бонус
term-catastrophic = Катастрафічны
term-challenge = Выклік
term-difficulty = Складанасць
term-epic = Эпічны
term-fair = Нядрэнны
term-fantastic = Фантастычны
term-fear = Страх
term-feat = Подзвіг
term-gear = Рыштунак
term-good = Добры
term-great = Выдатны
term-hit = Пападанне
term-hope = Надзея
term-horrifying = Кашмарны
term-hunger = Голад
term-legendary = Легендарны
term-mediocre = Пасрэдны
term-poor = Дрэнны
term-proficiency = Майстэрства
term-rune = Руна
term-save = Ратавальны кідок
term-setback = Штраф
term-skill = Навык
term-stress = Стрэс
term-superb = Цудоўны
term-terrible = Жахлівы
term-trait = Рыса
term-wild = Дзікі
term-wound = Раненне
term-wrath = Гнеў
term-despair = { outcome-despair }
term-eye = { outcome-eye }
term-triumph = { outcome-triumph }

term-push = Перакінуць
term-pushed = Перакідванне
term-willpower = Сіла волі
term-roll-again = Кінуць яшчэ
term-next-save = Наступны ратавальны кідок
term-stable = стабілізацыя
term-dead = смерць
note-effect = эфект { $effect }
note-effect-die = эфект { $die }
note-margin = розніца { $margin }
note-points-left = засталося ачкоў: { $count }
note-tally = поспехі { $successes }, правалы { $failures }
note-ones = адзінак на базавых: { $base }, адзінак на рыштунку: { $gear }
note-raises = { $count ->
        [one] { $count } пад’ём
        [few] { $count } пад’ёмы
       *[many] { $count } пад’ёмаў
    }
note-hits = { $hits ->
        [one] { $hits } пападанне
        [few] { $hits } пападанні
       *[many] { $hits } пападанняў
    }
note-wounds = { note-hits }, { $wounds ->
        [one] { $wounds } раненне
        [few] { $wounds } раненні
       *[many] { $wounds } раненняў
    }
