### Model-written translation of en.ftl in this folder.

game-alien = N — кількість базових кубиків, а `s2` додає два кубики стресу. «{ term-push }» перекидає все, крім шісток, і додає кубик стресу.
game-coc = S — навичка. `b1` і `b2` додають бонусні кубики, `p1` і `p2` — штрафні. Після звичайного провалу можна зробити повторну перевірку.
game-cod = N — пул кубиків, а 0 — кубик шансу. Десятки кидаються знову, а з `9again` чи `8again` — і нижчі грані.
game-cortex = Перелічіть усі кубики пулу. Два найкращі додаються, і сума має перевищити `dc`.
game-cpr = M — характеристика плюс навичка. Сума має перевищити `dc`.
game-cypher = Вкажіть рівень завдання. Цільове число втричі більше.
game-death = Ряткидок від смерті. «Кинути ще» веде рахунок до трьох успіхів або трьох провалів.
game-dg = S — навичка, до 99. Дубль дає критичний результат.
game-dheart = M — модифікатор характеристики. `adv` додає d6, а `dis` віднімає d6.
game-dragonbane = S — навичка. `boon` бере менший із двох d20, а `bane` — більший. Звичайний провал можна перекинути.
game-dsa = Вкажіть три характеристики, потім очки навички. M змінює кожну характеристику. Результат — рівень якості.
game-exalted = N — пул кубиків. Десятка рахується двічі.
game-fallout = S — цільове число. Кубик зі значенням не вище за `focus` рахується двічі, а `dice` задає кількість кубиків.
game-fate = M — навичка, а `dc` — протидія.
game-fitd = N — пул кубиків. Якщо це 0, рахується менший із двох кубиків.
game-gen = Введіть по літері на кожен кубик, за його кольором: `b` — бонус, `g` — здібність, `y` — майстерність, `k` — штраф, `p` — складність, `r` — виклик. На кубиках S — успіх, F — провал, A — перевага, T — загроза.
game-gurps = S — ефективне вміння.
game-iron = M — характеристика плюс усі додатки.
game-lancer = M — сталий бонус. `boon 2` додає більший із двох d6, а `bane 2` віднімає його.
game-mosh = S — характеристика або ряткидок. `adv` бере кращий із двох кидків, а `dis` — гірший.
game-ordem = N — характеристика, M — бонус. Якщо N дорівнює 0, рахується менший із двох кубиків.
game-ore = N — пул кубиків, до 10. Набори показано як ширина × висота.
game-pbta = M — характеристика. `adv` лишає два найкращі кубики з трьох, а `dis` — два найгірші.
game-sr = N — пул кубиків, а `dc` — поріг.
game-steel = M — характеристика. Один `edge` чи `bane` змінює суму на 2, а два зсувають результат на ступінь.
game-sw = Вкажіть кількість граней кубика риси. Дикий кубик кидається разом із ним.
game-tor = N — кількість кубиків успіху. `favoured` та `ill` кидають два кубики подвигу, `weary` не рахує грані від 1 до 3, а `dc` — цільове число.
game-traveller = M — модифікатор кидка. `boon` лишає два найкращі кубики з трьох, а `bane` — два найгірші.
game-vtm = N — увесь пул, а `h2` робить два кубики з нього кубиками Голоду. «{ term-willpower }» перекидає до трьох невдалих кубиків.
game-wfrp = S — навичка, M — складність. Результат — рівень успіху.
game-wh = N — кількість атак. Далі вкажіть, скільки треба викинути на влучання, поранення та ряткидок.
game-wng = N — пул разом із кубиком Гніву.
game-wod = N — пул кубиків, а `diff` — складність. Кожна одиниця скасовує один успіх.
game-yz = Вкажіть базові кубики, потім кубики навички та спорядження, якщо вони є. «{ term-push }» перекидає все, крім шісток, а також одиниць на базових кубиках і кубиках спорядження.

outcome-advantage = Перевага
outcome-bestial-failure = Звірячий провал
outcome-botch = Цілковитий провал
outcome-complication = Ускладнення
outcome-critical = Крит
outcome-critical-glitch = Критичний збій
outcome-demon = Демон
outcome-despair = Відчай
outcome-double = Дубль
outcome-dragon = Дракон
outcome-dramatic-failure = Драматичний провал
outcome-exceptional-failure = Винятковий провал
outcome-exceptional-success = Винятковий успіх
outcome-extraordinary-success = Видатний успіх
outcome-extreme-success = Надзвичайний успіх
outcome-eye = Око
outcome-fear = Страх
outcome-fumble = Крах
outcome-gandalf = Ґандальф
outcome-glitch = Збій
outcome-glory = Слава
outcome-great-success = Великий успіх
outcome-hard-success = Складний успіх
outcome-hitch = Заминка
outcome-hope = Надія
outcome-hunger-one = Одиниця на кубику Голоду
outcome-intrusion = Втручання
outcome-major-effect = Великий ефект
outcome-match = Збіг
outcome-messy-critical = Кривавий тріумф
outcome-minor-effect = Малий ефект
outcome-panic = Паніка
outcome-partial-success = Частковий успіх
outcome-raise = Підйом
outcome-revived = Знову при тямі
outcome-strong-hit = Сильне влучання
outcome-success-with-style = Стильний успіх
outcome-threat = Загроза
outcome-tier-1 = Ступінь 1
outcome-tier-2 = Ступінь 2
outcome-tier-3 = Ступінь 3
outcome-total-failure = Повний провал
outcome-triumph = Тріумф
outcome-two-failures = Два провали
outcome-weak-hit = Слабке влучання

term-ability = Здібність
term-action = Дія
term-average = Середній
term-base = Базові
term-boost = Бонус
term-catastrophic = Катастрофічний
term-challenge = Виклик
term-difficulty = Складність
term-epic = Епічний
term-fair = Непоганий
term-fantastic = Фантастичний
term-fear = Страх
term-feat = Подвиг
term-gear = Спорядження
term-good = Добрий
term-great = Відмінний
term-hit = Влучання
term-hope = Надія
term-horrifying = Кошмарний
term-hunger = Голод
term-legendary = Легендарний
term-mediocre = Посередній
term-poor = Поганий
term-proficiency = Майстерність
term-rune = Руна
term-save = Ряткидок
term-setback = Штраф
term-skill = Навичка
term-stress = Стрес
term-superb = Чудовий
term-terrible = Жахливий
term-trait = Риса
term-wild = Дикий
term-wound = Поранення
term-wrath = Гнів
term-despair = { outcome-despair }
term-eye = { outcome-eye }
term-triumph = { outcome-triumph }

term-push = Перекинути
term-pushed = Перекидання
term-willpower = Сила волі
term-roll-again = Кинути ще
term-next-save = Наступний ряткидок
term-stable = стабілізація
term-dead = смерть
note-effect = ефект { $effect }
note-effect-die = ефект { $die }
note-margin = різниця { $margin }
note-points-left = лишилося очок: { $count }
note-tally = успіхи { $successes }, провали { $failures }
note-ones = одиниць на базових: { $base }, одиниць на спорядженні: { $gear }
note-raises = { $count ->
        [one] { $count } підйом
        [few] { $count } підйоми
       *[many] { $count } підйомів
    }
note-hits = { $hits ->
        [one] { $hits } влучання
        [few] { $hits } влучання
       *[many] { $hits } влучань
    }
note-wounds = { note-hits }, { $wounds ->
        [one] { $wounds } поранення
        [few] { $wounds } поранення
       *[many] { $wounds } поранень
    }
